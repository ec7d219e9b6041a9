"""The choices beside the pages in the print dialog, and the memory of them."""

from collections.abc import Callable, Sequence
from typing import Literal

from PySide6.QtCore import QLocale, QSignalBlocker
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from sea_desktop.printing.job import Options, Paper, Part
from sea_desktop.rules.base.document import Document
from sea_desktop.storage.languages import spoken
from sea_desktop.storage.library import library
from sea_desktop.storage.paper_size import usual_paper
from sea_desktop.ui.generated.print_dialog import Ui_PrintDialog
from sea_desktop.ui.languages import UNCHECKED, offered
from sea_desktop.ui.preferences import Preferences
from sea_desktop.ui.widgets.inputs import fill
from sea_desktop.words import Phrase, tr, tr_n

Style = Literal["sheets", "cards", "both", "deck", "blank"]
_STYLES: dict[Style, Phrase] = {
    "sheets": Phrase("Sheets"),
    "cards": Phrase("Cards"),
    "both": Phrase("Sheets and cards"),
    "deck": Phrase("A Hero’s deck of cards"),
    "blank": Phrase("Blank sheets"),
}
_PAPERS = {"a4": Phrase("A4"), "letter": Phrase("US Letter"), "phone": Phrase("A phone’s screen")}
_AUDIENCES = {"gm": Phrase("Game Master or owner"), "players": Phrase("Players: no secrets")}
_CARD_SIZES = {"poker": Phrase("Poker, 2½ × 3½ in"), "index": Phrase("Index, 3 × 5 in")}
_SIDES = {"one": Phrase("One side"), "duplex": Phrase("Both sides"), "fold": Phrase("Fold-over cards")}
_PARTS: dict[Part, Phrase] = {
    "rules": Phrase("Reminders of the rules"),
    "record": Phrase("A Hero’s second page"),
    "possessions": Phrase("Possessions"),
    "history": Phrase("Advances and ledgers"),
    "journal": Phrase("Journal"),
    "notes": Phrase("Notes"),
}
_ONLY_THIS_TIME = ("blank", "deck", "phone")


def paper_language(preferences: Preferences) -> str:
    return preferences.text("paper_language") or spoken()


class PrintChoices:
    """The Game Master's notes and the books' text are never remembered, so that neither is printed by habit.

    Sheets or cards is remembered for each kind, and the sides for sheets and for cards apart.
    """

    def __init__(
        self,
        form: Ui_PrintDialog,
        documents: Sequence[Document],
        changed: Callable[[], object],
        style: Style | None,
        audience: str,
    ) -> None:
        self._form, self._changed = form, changed
        self._preferences = preferences = Preferences()
        has_a_hero = any(document.kind == "hero" for document in documents)
        styles = [(key, title) for key, title in _STYLES.items() if has_a_hero or key != "deck"]
        style_key, self._tonight = f"print_style_{documents[0].kind}", audience == "gm"
        fill(form.style, styles, style or preferences.text(style_key))
        form.gm_notes.setChecked(self._tonight)
        fill(form.paper, _PAPERS.items(), preferences.text("paper", usual_paper(QLocale.system().name())))
        fill(form.audience, _AUDIENCES.items(), audience or preferences.text("audience"))
        fill(form.card_size, _CARD_SIZES.items(), preferences.text("card_size"))
        fill(form.language, offered().items(), paper_language(preferences))
        form.language.setToolTip(str(UNCHECKED))
        form.language.activated.connect(self._language_chosen)
        self._combos = {
            style_key: form.style,
            "paper": form.paper,
            "audience": form.audience,
            "card_size": form.card_size,
        }
        for key, combo in self._combos.items():
            combo.activated.connect(lambda _, key=key: self._chosen(key))
        form.sides.activated.connect(self._sides_chosen)
        for box in (form.black, form.large, form.fresh, form.fillable):
            box.setChecked(preferences.text(key := box.objectName()) == str(True))
            box.toggled.connect(lambda on, key=key: preferences.remember(key, str(on)))
        for box in (form.black, form.large, form.fresh, form.gm_notes, form.book_text):
            box.toggled.connect(lambda: changed())
        form.book_text.setVisible(any(book.may_copy for book in library().books.values()))
        self._parts = self._offer_parts()
        self._show_what_applies()

    def _offer_parts(self) -> dict[Part, QAction]:
        menu, left_out = QMenu(self._form.sections), self._preferences.text("without").split()
        self._form.sections.setMenu(menu)
        actions = {part: menu.addAction(str(title)) for part, title in _PARTS.items()}
        for part, action in actions.items():
            action.setCheckable(True)
            action.setChecked(part not in left_out)
            action.triggered.connect(self._parts_chosen)
        return actions

    @property
    def for_players(self) -> bool:
        return bool(self._form.audience.currentData() == "players")

    @property
    def _style(self) -> Style:
        style: Style = self._form.style.currentData()
        return style

    @property
    def _has_cards(self) -> bool:
        return self._style in ("cards", "both", "deck")

    @property
    def _has_sheets(self) -> bool:
        return self._style in ("sheets", "both", "blank")

    @property
    def _sides_key(self) -> str:
        return "card_sides" if self._has_cards else "sides"

    def _left_out(self) -> list[Part]:
        return [part for part, action in self._parts.items() if not action.isChecked()]

    def options(self) -> Options:
        form, style = self._form, self._style
        on_paper = form.paper.currentData() != "phone"
        return Options(
            form.paper.currentData(),
            gm_notes=form.gm_notes.isChecked() and not self.for_players,
            sheets=self._has_sheets,
            cards=style in ("cards", "both"),
            card_size=form.card_size.currentData(),
            deck=style == "deck",
            duplex=on_paper and form.sides.currentData() == "duplex",
            as_one=self._tonight,
            language=form.language.currentData(),
            fold=form.sides.currentData() == "fold",
            black=form.black.isChecked(),
            large=form.large.isChecked(),
            book_text=form.book_text.isChecked() and not self.for_players,
            fresh=form.fresh.isChecked(),
            without=frozenset(self._left_out()),
            blank=style == "blank",
        )

    def take_paper(self, paper: Paper) -> None:
        self._form.paper.setCurrentIndex(self._form.paper.findData(paper))
        self._preferences.remember("paper", paper)

    def _show_what_applies(self) -> None:
        form, left_out = self._form, len(self._left_out())
        sides = [(key, title) for key, title in _SIDES.items() if self._has_cards or key != "fold"]
        fill(form.sides, sides, self._preferences.text(self._sides_key))
        form.sides.setEnabled(form.paper.currentData() != "phone")
        form.card_size.setEnabled(self._has_cards)
        form.large.setEnabled(self._has_sheets)
        form.sections.setEnabled(self._has_sheets)
        some = tr_n("Sections: {n} left out", "Sections: {n} left out", left_out)
        form.sections.setText(some if left_out else tr("Sections: all"))
        form.gm_notes.setEnabled(not self.for_players)
        form.book_text.setEnabled(not self.for_players)
        for box in (form.gm_notes, form.book_text) if self.for_players else ():
            with QSignalBlocker(box):
                box.setChecked(False)

    def _chosen(self, key: str) -> None:
        if (choice := self._combos[key].currentData()) not in _ONLY_THIS_TIME:
            self._preferences.remember(key, choice)
        self._show_what_applies()
        self._changed()

    def _language_chosen(self) -> None:
        """Paper goes on following the window until it is given another language."""
        code = self._form.language.currentData()
        self._preferences.remember("paper_language", "" if code == spoken() else code)
        self._changed()

    def _sides_chosen(self) -> None:
        self._preferences.remember(self._sides_key, self._form.sides.currentData())
        self._changed()

    def _parts_chosen(self) -> None:
        self._preferences.remember("without", " ".join(self._left_out()))
        self._show_what_applies()
        self._changed()
