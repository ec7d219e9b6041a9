"""The first screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from sea_desktop.storage.languages import spoken
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside, Flow, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.generated.start_screen import Ui_StartScreen
from sea_desktop.ui.languages import fill_language_menu, own_name
from sea_desktop.ui.start import cards
from sea_desktop.ui.start.dialogs import RulesDialog
from sea_desktop.ui.start.poster import poster
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import tr

_ROOM_FOR_THE_POSTER = 1180
_LONGEST_NAME = 32


@dataclass(frozen=True)
class Ways:
    """Where the start screen leads."""

    make_hero: cards.MakeHero
    run_a_game: Callable[[int], object]  # it is given the edition
    openers: Callable[[], Sequence[Action]]
    open_sample: Callable[[int], object]  # likewise
    speak: Callable[[str], object]


class StartScreen(QWidget):
    def __init__(self, ways: Ways) -> None:
        super().__init__()
        self.form = form = Ui_StartScreen()
        form.setupUi(self)
        self._ways = ways
        self._edition = 2
        self._recent: Sequence[Action] = ()
        form.poster.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        form.choices.draw = self._drawn

    def offer(self, recent: Sequence[Action]) -> None:
        self._recent = recent
        self._show_poster()
        self.form.choices.first_group = "recent" if recent else cards.CONCEPTS
        self.form.choices.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_poster()

    def _show_poster(self) -> None:
        panel, width = self.form.poster, self.width() * 28 // 100
        panel.setVisible(self.width() >= _ROOM_FOR_THE_POSTER)
        panel.setFixedWidth(width)
        panel.show_tree(poster(width, self.height()))

    def _choose_edition(self, edition: int) -> None:
        self._edition = edition
        self.form.choices.redraw()

    def _drawn(self) -> Node:
        title = Words(tr("Where would you like to begin?"), face="figure")
        rules = Button(
            tr("New to 7th Sea? The rules on one page"), lambda: RulesDialog(self, self._edition).open(), "link"
        )
        return Stack(
            Grow(),
            Beside(Grow(title), self._drawn_languages()),
            self._drawn_recent(),
            cards.hero_card(self._edition, self._choose_edition, self._ways.make_hero),
            self._other_ways(),
            Beside(Grow(quiet(tr("You can also drop a file anywhere on this window."))), rules),
            Grow(),
            gap=10,
        )

    def _drawn_languages(self) -> Node:
        def offer() -> None:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            fill_language_menu(menu, self._ways.speak)
            button = self.form.choices.canvas.buttons["language"]
            menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

        name = own_name(spoken())
        return Button(f"{name} ▾", offer, "chip", icon="globe", name=tr("Language"), value=name, key="language")

    def _drawn_recent(self) -> Node | None:
        chips = [
            Button(
                name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…",
                open,
                "chip",
                icon="campaign",
                name=name,
                group="recent",
            )
            for name, open in self._recent
        ]
        return Flow(quiet(tr("Carry on with")), *chips) if chips else None

    def _other_ways(self) -> Node:
        ways, tile = self._ways, cards.tile
        run = partial(ways.run_a_game, self._edition)
        return cards.tiles(
            tile("villain", tr("Run a game"), tr("Start a campaign, for your Villains, Stories and fights."), run),
            tile(
                "folder",
                tr("Open or import"),
                tr("A campaign, or the file your Game Master sent."),
                lambda: self.form.choices.canvas.pop_up(ways.openers()),
            ),
            tile(
                "ship",
                tr("Look at the sample"),
                tr("Your own copy, with Heroes, Villains and a fight to try."),
                partial(ways.open_sample, self._edition),
            ),
        )
