"""What the pickers of a Hero or a Villain have in common."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeVar

from sea_desktop.rules.base.paths import Path, with_value
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.catalog import E
from sea_desktop.rules.content.entry import Entry, Key
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.second.character.sheet import CharacterSheet
from sea_desktop.rules.second.content.entries import Nation, text_for
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Card, Flow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Runs, Words, quiet
from sea_desktop.ui.picking.explanation import description, without_doubt
from sea_desktop.ui.picking.options import Option
from sea_desktop.ui.picking.page import PickerPage
from sea_desktop.words import content, tr

C = TypeVar("C", bound=CharacterSheet)


def question(title: str, *parts: Node | None) -> Node:
    """A card for something that is to be answered, or to be known about the whole page."""
    return Card(Stack(Words(title, ink="accent", face="label"), *parts))


class CharacterPicker(PickerPage[C]):
    def build(self) -> None:
        super().build()
        self._texts: dict[Key, tuple[Entry, str]] = {}

    def show_sheet(self, sheet: C) -> None:
        self.review: Review = self.subject.review()  # every row asks it something
        super().show_sheet(sheet)

    def entries(self, model: type[E], held: Iterable[E | None] = ()) -> list[E]:
        """Each in the document's own words. What is held stays listed, though no pack has it."""
        review = self.review
        return list({one.key: one for one in (*map(review.reworded, review.all(model)), *filter(None, held))}.values())

    def text_of(self, entry: Entry) -> str:
        """Its reminder for this side. It is kept for as long as the pack gives the very same entry."""
        kept = self._texts.get(entry.key)
        if kept is None or kept[0] is not entry:
            kept = self._texts[entry.key] = entry, without_doubt(text_for(entry, self.sheet.side))
        return kept[1]

    def nation_words(self, names: Iterable[str]) -> str:
        """What finds an entry that belongs to these Nations: “Castille” and “Castillian”."""
        nations = (self.review.peek(Nation, name) or Nation(name=name) for name in names)
        return joined(*(joined(nation.title, content(nation.adjective)) for nation in nations))

    def one_of(self, entry: Entry, field: Path, chosen: Entry | None, cells: Sequence[Runs]) -> Option:
        """An option for a field that holds one name."""
        taken = chosen is not None and chosen.key == entry.key
        edit = partial(with_value, self.subject.document, field, "" if taken else entry.name)
        return Option(entry, None if taken else edit, edit if taken else None, taken, tuple(cells))

    def describe(self, option: Option) -> Node:
        entry = option.entry
        return Stack(description(entry, text=self.text_of(entry)), self.text_wanted(entry))

    def text_wanted(self, entry: Entry) -> Node | None:
        place = self.place_of(entry)
        if entry.reminder or entry.about or entry.page or (place and place.passage.text):
            return None
        write = Button(tr("Write in its text…"), partial(self._relabel, entry), icon="quill")
        bare = tr("Only its name is included. You can take it as it is, or add your rulebook under File → My books.")
        return Stack(quiet(bare) if entry.confidence else None, Flow(write))  # the user's own has no confidence
