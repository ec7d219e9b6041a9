"""Every reward in one picker. A subclass says whose it is, and what taking one does."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from sea_desktop.rules.base.text import in_readers_order, joined, same
from sea_desktop.rules.content.entry import Entry, Key
from sea_desktop.rules.second.character.advantages import choice_title
from sea_desktop.rules.second.content.entries import Advantage
from sea_desktop.rules.second.hero.abilities import Abilities
from sea_desktop.rules.second.hero.advancement import reward_name
from sea_desktop.rules.second.hero.document import Hero, Reward, RewardType, Source
from sea_desktop.rules.second.hero.rewards import REWARD_TYPES, RewardOffer, given_up, reward_offers
from sea_desktop.rules.second.hero.sheet import LONGEST_STORY, HeroSheet
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Embedded, Flow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Run, Words, quiet, runs_of
from sea_desktop.ui.editors.common.choices import choose_prompt, option_title, value_of
from sea_desktop.ui.editors.second.picker_pieces import CharacterPicker
from sea_desktop.ui.editors.second.story_actions import steps_text
from sea_desktop.ui.picking.options import Filter, Heading, Option
from sea_desktop.ui.widgets.inputs import MOST_LETTERS
from sea_desktop.ui.widgets.rows import Action, Options
from sea_desktop.words import Phrase, tr, tr_as

_OPEN = "open"  # the mark of a reward that nothing is against
_TOLD_BY_TITLE = ("skill", "trait", "trait_shift")
_NAMED_SORTS = {"quirk": Phrase("Quirk"), "virtue": Phrase("Virtue"), "hubris": Phrase("Hubris")}


def _row_entry(offer: RewardOffer) -> Entry:
    """One entry may stand for several rewards, as a Trait does, and each row needs a key of its own."""
    reward, entry = offer.quote.reward, offer.entry
    sort = joined(reward.type, reward.choice)
    return entry if entry.sort == sort else entry.model_copy(update={"sort": sort})


class RewardPicker(CharacterPicker[HeroSheet]):
    source: Source = "hero_story"
    steps: int | None = None  # the length of a Story that has already ended

    def abilities(self, sheet: HeroSheet) -> Abilities:
        """The Hero whom the rewards are priced for."""
        return sheet.now

    def with_reward(self, reward: Reward) -> Hero:
        raise NotImplementedError

    def dressed(self, option: Option, offer: RewardOffer) -> Option:
        """Give an option its verb, and whatever else is this picker's own."""
        return option

    def build(self) -> None:
        super().build()
        self.answer = QLineEdit(self.form.pane, maxLength=MOST_LETTERS)
        self.answer.hide()
        self.answer.textEdited.connect(self._answered)
        self.answer.returnPressed.connect(self._confirm)
        self._offers: dict[Key, RewardOffer] = {}
        self._answers: dict[Key, str] = {}  # as they were typed; one that is here has been asked for
        self._gives_up: dict[RewardType, str] = {}
        self._listed: tuple[HeroSheet, list[Option]] | None = None

    def forget(self) -> None:
        super().forget()
        self._answers, self._gives_up, self._listed = {}, {}, None

    def headings(self, sheet: HeroSheet) -> list[Heading]:
        return [Heading(tr("Steps"), width=62, by_cost=True), Heading(tr("What it gives"))]

    def filters(self, sheet: HeroSheet) -> list[Filter]:
        lengths = [(steps, steps_text(steps)) for steps in range(1, LONGEST_STORY + 1)]
        return [
            Filter(_OPEN, tr("Open to this Hero"), on=self.source != "grant"),
            Filter("kind", tr("Kind"), choices=[(type, str(title)) for type, title in REWARD_TYPES.items()]),
            Filter("steps", tr("Steps"), choices=lengths),
        ]

    def blank(self, name: str) -> Entry:
        return Advantage(name=name)

    def options(self, sheet: HeroSheet) -> list[Option]:
        if self._listed is None or self._listed[0] is not sheet:
            self._then, review, self._offers = self.abilities(sheet), self.subject.review(), {}
            options = []
            for type in REWARD_TYPES:
                for offer in reward_offers(type, self._given(type), self._then, review, self.source, self.steps):
                    entry = _row_entry(offer)
                    if self._offers.setdefault(entry.key, offer) is offer:
                        options.append(self.dressed(self._option(entry, offer), offer))
            self._listed = sheet, options
        return self._listed[1]

    def _option(self, entry: Entry, offer: RewardOffer) -> Option:
        quote, type = offer.quote, offer.quote.reward.type
        told = Run(quote.title, "text") if type in _TOLD_BY_TITLE or quote.reward.choice else None
        if type in _NAMED_SORTS:  # in a search there are no groups to tell them apart
            told = Run(str(_NAMED_SORTS[type]), "text")
        about = "" if type == "trait_shift" else self.text_of(entry)
        nations = (*entry.nations, *entry.discount_nations) if isinstance(entry, Advantage) else ()
        return Option(
            entry,
            take=lambda: self.with_reward(self.reward_of(entry)),
            cells=(runs_of(joined(quote.steps)), runs_of(told, "  " if told else "", offer.refusal or about)),
            cost=quote.steps,
            group=str(REWARD_TYPES[type]),
            refusal=offer.refusal,
            ideas=joined(REWARD_TYPES[type], nations and self.nation_words(nations)),
            marks=frozenset({type, quote.steps, None if offer.refusal else _OPEN}),
        )

    def _given(self, type: RewardType) -> str:
        names = given_up(type, self._then)
        return self._gives_up[type] if self._gives_up.get(type) in names else next(iter(names), "")

    def _choices(self, offer: RewardOffer) -> Options:
        entry, review = offer.entry, self.subject.review()
        if not isinstance(entry, Advantage):
            return ()
        titled = ((name, choice_title(entry, name, review)) for name in offer.choices)
        return tuple(in_readers_order(titled, lambda one: one[0], lambda one: one[1]))

    def reward_of(self, entry: Entry) -> Reward:
        offer, typed = self._offers[entry.key], self._answers.get(entry.key, "").strip()
        reward = offer.quote.reward
        if reward.type == "other":
            return reward.but(name=typed)
        if not offer.prompt:
            return reward
        choices = self._choices(offer)
        return reward.but(choice=next((name for name, title in choices if title == typed), value_of(typed, choices)))

    def show_reward(self, reward: Reward) -> None:
        """Begin on the reward that is to be changed."""
        self._gives_up[reward.type], self._listed = reward.gives_up, None
        self.refresh()
        free = reward.type in ("", "other")
        for key, offer in self._offers.items():
            one = offer.quote.reward
            if reward != Reward() and (
                one.type == "other" if free else (one.type == reward.type and same(one.name, reward.name))
            ):
                self._answers[key] = reward.name if free else option_title(reward.choice, self._choices(offer))
                self.show_entry(_row_entry(offer))
                self.refresh()

    def _answered(self, text: str) -> None:
        if option := self.list.current:
            self._answers[option.entry.key] = text
            self.refresh()

    def _confirm(self) -> None:
        if option := self.list.current:
            self._answers.setdefault(option.entry.key, "")
        self.search.setFocus()
        self.list.entered.emit()

    def _give_up(self, type: RewardType, name: str) -> None:
        self._gives_up[type], self._listed = name, None
        self.refresh()

    def ready(self, option: Option) -> bool:
        """A choice is asked for once, and may be left for later. A reward in the user's own words needs them."""
        key, offer = option.entry.key, self._offers[option.entry.key]
        wordless = offer.quote.reward.type == "other" and not self._answers.get(key, "").strip()
        if wordless or (offer.prompt and key not in self._answers):
            self._answers.setdefault(key, "")
            self.answer.setFocus()
            self.form.pane_area.ensureWidgetVisible(self.answer)
            return False
        return True

    def taken(self, option: Option) -> None:
        if self._answers.pop(option.entry.key, None):
            self.refresh()

    def _question(self, key: Key, offer: RewardOffer) -> Node:
        question, typed = choose_prompt(offer.prompt), self._answers.get(key, "")
        if self.answer.text() != typed:
            self.answer.setText(typed)
        self.answer.setAccessibleName(question)
        chips = [
            Button(title, partial(self._answered, title), "chip", checked=same(title, typed), group="choices")
            for _, title in self._choices(offer)
        ]
        return Stack(Words(question, strong=True), Embedded(self.answer), Flow(*chips, gap=4) if chips else None, gap=4)

    def _in_place_of(self, type: RewardType, names: Sequence[str]) -> Node:
        review, given = self.subject.review(), self._given(type)
        chips = [
            Button(
                reward_name(type, name, review),
                partial(self._give_up, type, str(name)),
                "chip",
                name == given,
                group="given",
            )
            for name in names
        ]
        return Stack(Words(tr("Give up"), strong=True), Flow(*chips, gap=4), gap=4)

    def controls(self, sheet: HeroSheet, option: Option) -> Node | None:
        key = option.entry.key
        offer = self._offers[key]
        type, names = offer.quote.reward.type, given_up(offer.quote.reward.type, self._then)
        price = steps_text(offer.quote.steps) if self.source in ("hero_story", "gm_story") else ""
        return Stack(
            quiet(Run(offer.quote.title, "text", strong=True), f" · {price}") if price and option.take else None,
            self._question(key, offer) if offer.prompt and option.take else None,
            self._in_place_of(type, names) if names and self.source != "removal" else None,
            gap=8,
        )

    def more(self, option: Option) -> list[Action]:
        entry = self._offers[option.entry.key].entry
        return self.entry_actions(entry) if entry.sort else []


class RewardDetour(RewardPicker):
    """One that stands in for the page which opened it, until a reward is taken or the user goes back."""

    SINGLE = True

    def leave(self) -> None:
        self.detour_wanted.emit(None)

    def status(self, sheet: HeroSheet) -> list[Node]:
        key = tr_as("a key", "Esc")
        return [Button(tr_as("to the page before", "Go back"), self.leave, "link", icon="back", tip=key)]

    def taken(self, option: Option) -> None:
        self.leave()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        else:
            super().keyPressEvent(event)
