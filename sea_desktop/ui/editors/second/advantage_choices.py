"""The questions that some Advantages ask: which Skill, which item, which Style."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from sea_desktop.rules.base.paths import value_at
from sea_desktop.rules.base.text import in_readers_order, same
from sea_desktop.rules.second.character.advantages import Held, choice_title, choices
from sea_desktop.rules.second.content.effects import DUELING_STYLE
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Embedded, Flow
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import quiet
from sea_desktop.ui.editors.binding import show_value
from sea_desktop.ui.editors.common.choices import choose_prompt
from sea_desktop.ui.editors.second.picker_pieces import C, CharacterPicker, question
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.widgets.inputs import MOST_LETTERS, calm_inputs
from sea_desktop.words import content, tr

_GROUP = "choice"


class AdvantageChoices:
    """It draws in a picker's pane: one card for each time that the highlighted Advantage is held."""

    def __init__(self, page: CharacterPicker[C]) -> None:
        self._page = page
        self._held: Sequence[Held] = ()
        self._lines: dict[int, QLineEdit] = {}

    def _line(self, at: int) -> QLineEdit:
        if at not in self._lines:
            line = self._lines[at] = QLineEdit(self._page.form.pane, maxLength=MOST_LETTERS)
            line.textEdited.connect(lambda text: self._page.subject.set(self._held[at].choice_path, text, typing=True))
            line.returnPressed.connect(self._page.search.setFocus)
            calm_inputs(line, shared_undo=True)
        return self._lines[at]

    def _choose(self, held: Held, name: str) -> None:
        self._page.subject.set(held.choice_path, name)
        self._page.search.setFocus()

    def _answer(self, at: int, held: Held, prompt: str) -> Node:
        page, entry = self._page, held.entry
        if DUELING_STYLE.on(entry):
            title = tr("Change {name}…", name=held.choice_title) if held.choice else tr("See the Styles…")
            go = partial(page.item_wanted.emit, TabKey.DUELING, held.choice)
            return Flow(Button(title, go, key=(_GROUP, at), group=(_GROUP, at)))
        review = page.review
        if names := choices(entry, review):
            chips = (
                Button(
                    choice_title(entry, name, review),
                    partial(self._choose, held, name),
                    "chip",
                    checked=same(name, held.choice),
                    key=(at, name),
                    group=(_GROUP, at),
                )
                for name in in_readers_order(names, str, lambda name: choice_title(entry, name, review))
            )
            return Flow(*chips, gap=4)
        line = self._line(at)
        line.setAccessibleName(prompt)
        show_value(line, value_at(page.subject.document, held.choice_path) or held.choice, follow=False)
        return Embedded(line)

    def cards(self, held: Sequence[Held]) -> list[Node]:
        self._held = [one for one in held if one.entry.choose or one.choice]
        cards = []
        for at, one in enumerate(self._held):
            prompt = choose_prompt(content(one.entry.prompt))
            source = quiet(one.source) if len(self._held) > 1 else None
            cards.append(question(prompt, source, self._answer(at, one, prompt)))
        return cards

    def ask(self) -> None:
        """Put the focus on the first that is unanswered."""
        at = next((at for at, one in enumerate(self._held) if not one.choice), None)
        buttons = self._page.form.pane.buttons.values()
        first: QWidget | None = next((one for one in buttons if one.node.group == (_GROUP, at)), None)
        if at is not None:
            (first or self._line(at)).setFocus()
