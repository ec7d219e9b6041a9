"""A second-edition Session's Schemes and bookkeeping."""

from functools import partial
from itertools import groupby

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.evening import closing
from sea_desktop.rules.evening.closing import Fallen
from sea_desktop.rules.evening.sheet import SessionSheet
from sea_desktop.rules.second.hero.sheet import HeroSheet
from sea_desktop.rules.second.hero.story_progress import all_done
from sea_desktop.rules.second.opposition.dealings import after_defeats
from sea_desktop.rules.second.opposition.schemes import Plot, every_plot, plots_of
from sea_desktop.rules.shared.steps import standing
from sea_desktop.rules.shared.story import Story
from sea_desktop.rules.table.harm import harm_of
from sea_desktop.rules.table.pauses import after_pause
from sea_desktop.ui.canvas.button import Button, Press
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.layout import Beside, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words, heading, quiet
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.second.scheme_clocks import SchemeClocks
from sea_desktop.ui.evening.checklist import Checklist, Chore
from sea_desktop.ui.evening.writing import Writing
from sea_desktop.ui.wording import few_named
from sea_desktop.words import tr, tr_n

_MOST_SCHEMES = 30


def _offer(words: str, verb: str, press: Press, key: object) -> Node:
    return Stack(Words(words), Beside(Button(verb, press, "small", value=words, key=key), Grow()), gap=3)


class SecondChecklist(Checklist):
    def __init__(self, page: Page[SessionSheet], canvas: Canvas, writing: Writing) -> None:
        super().__init__(page, canvas, writing)
        self.clocks = SchemeClocks(canvas, self.workspace)

    def _tonight(self, sheet: SessionSheet) -> list[Plot]:
        return plots_of(closing.behind_tonight(sheet, self.context))[:_MOST_SCHEMES]

    def _plots(self, plots: list[Plot], *, endings: bool, named: bool = True) -> list[Node]:
        nodes = []
        for _, group in groupby(plots, key=lambda plot: plot.villain.id):
            theirs = list(group)
            nodes += [self.clocks.whose(theirs[0])] if named else []
            nodes += (self.clocks.drawn(plot, endings=endings) for plot in theirs)
        return nodes

    def above(self, sheet: SessionSheet) -> Node | None:
        if not (plots := self._tonight(sheet)):
            return None
        alone = len({plot.villain.id for plot in plots}) == 1
        title = heading(tr("Schemes"), plots[0].villain.title if alone else "")
        return Stack(title, *self._plots(plots, endings=False, named=not alone), gap=8)

    def _schemes(self, sheet: SessionSheet) -> Chore:
        tonight = self._tonight(sheet)

        def others() -> Node:
            rest = [plot for plot in every_plot(self.context) if plot not in tonight][:_MOST_SCHEMES]
            hint = tr("Click a clock to advance it.") if rest or tonight else tr("No Villain has a Scheme under way.")
            ends = (
                Stack(Words(plot.scheme.name), self.clocks.endings(plot), gap=2)
                for plot in tonight
                if plot.scheme.filled < plot.scheme.segments
            )
            return Stack(quiet(hint), *ends, *self._plots(rest, endings=True))

        detail = tr_n("{n} Scheme touches tonight’s play.", "{n} Schemes touch tonight’s play.", len(tonight))
        return Chore(
            "schemes", tr("Advance the Schemes"), detail if tonight else tr("None touches tonight’s play."), others
        )

    def _settle(self, *fallen: Fallen) -> None:
        self.do("hirelings", tr("Mark as defeated"), *after_defeats(fallen))

    def _hirelings(self, sheet: SessionSheet) -> Chore:
        fallen = closing.fallen_tonight(sheet, self.context)

        def rows() -> Node:
            rule = quiet(tr("A defeated hireling no longer serves, and the price is forfeit."))
            offers = []
            for one in fallen:
                words = tr("{hireling} serves {employer}.", hireling=one.hireling.title, employer=one.employer.title)
                key = one.hireling.id, one.employer.id
                offers.append(_offer(words, tr("Mark as defeated"), partial(self._settle, one), key))
            return Stack(*offers, rule)

        names = few_named([one.hireling.title for one in fallen]) or tr_n("{n} hireling", "{n} hirelings", len(fallen))
        detail = tr_n("{names} went down.", "{names} went down.", len(fallen), names=names)
        return Chore("hirelings", tr("Settle defeated hirelings"), detail if fallen else tr("None is waiting."), rows)

    def _heal(self) -> None:
        rested = (one for one in after_pause(self.context, "episode") if one.edition == 2 and one.kind != "campaign")
        self.do("healing", tr("End Episode"), *rested)

    def _healing(self, sheet: SessionSheet) -> Chore:
        hurt = [(hero.title, wounds) for hero in sheet.party if (wounds := harm_of(hero).dramatic_wounds)]
        told = (
            tr_n("{name} has {n} Dramatic Wound.", "{name} has {n} Dramatic Wounds.", n, name=name) for name, n in hurt
        )
        rule = tr("When an Episode ends, everyone’s Dramatic Wounds clear. If it goes on next time, they stay.")
        offer = partial(_offer, rule, tr("End Episode"), self._heal, "heal")
        detail = joined(*told, by=" ") or tr("No Hero has a Dramatic Wound.")
        return Chore("healing", tr("Heal, if the Episode ends"), detail, offer)

    def _finish(self, story: Story) -> None:
        self.workspace.put(tr("Finish {name}", name=story.title), story.ended(self.page.sheet.party))

    def _choose_reward(self, hero: HeroSheet, story: Story) -> None:
        from sea_desktop.ui.editors.second.gm_rewards import choose_reward

        choose_reward(self.page, hero, story)

    def _due(self, sheet: SessionSheet, stories: list[Story]) -> list[Node]:
        due = []
        for story in stories:
            if story.length and all(step.done for step in standing(story.steps)):
                words = tr("Every Step of “{story}” is done.", story=story.title)
                due.append(_offer(words, tr("Finish the Story"), partial(self._finish, story), story.id))
        for hero in (self.workspace.derived.sheet(one.id) for one in sheet.party[:_MOST_SCHEMES]):
            if isinstance(hero, HeroSheet):
                id, name = hero.document.id, hero.document.title
                for story in hero.unrewarded:
                    words = tr("{name} is owed the reward of “{story}”.", name=name, story=story.title)
                    due.append(
                        _offer(
                            words, tr("Choose the reward"), partial(self._choose_reward, hero, story), (id, story.id)
                        )
                    )
                for told in filter(all_done, hero.stories):
                    words = tr("{name} has done every Step of “{story}”.", name=name, story=told.title)
                    due.append(
                        _offer(
                            words, tr("Open the sheet"), partial(self.workspace.revealed.emit, id), (id, told.story.id)
                        )
                    )
        return due

    def _rewards(self, sheet: SessionSheet) -> Chore:
        stories = [story for story in closing.stories_of(sheet, self.context) if not story.finished]
        due, waiting = self._due(sheet, stories), []
        for story in stories[:_MOST_SCHEMES]:
            if left := sum(not step.done for step in standing(story.steps)):
                words = tr_n("“{story}” has {n} Step to go.", "“{story}” has {n} Steps to go.", left, story=story.title)
                waiting.append(quiet(words))
        detail = tr_n("{n} is due.", "{n} are due.", len(due)) if due else tr("None is due.")
        rule = quiet(tr("A Story gives its reward when it is finished."))
        return Chore("rewards", tr("Give rewards"), detail, lambda: Stack(*due, *waiting, None if due else rule))

    def own_chores(self, sheet: SessionSheet) -> list[Chore]:
        return [self._schemes(sheet), self._hirelings(sheet), self._healing(sheet), self._rewards(sheet)]
