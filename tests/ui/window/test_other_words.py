"""The window works by keys, whatever its words are."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from sea_desktop import words
from tests.support import EXAMPLES


class Marked:
    """Every text begins with a mark, and two kinds have the same plural."""

    def gettext(self, message):
        return "¡Foes" if message in ("Villains", "Monsters") else f"¡{message}"

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def user(launch, folder):
    words.speak(Marked())
    yield launch(folder, "hero-2e")
    words.speak(None)


def test_shortcuts_and_go_to_survive(user):
    user.key("Ctrl+D")
    assert user.document.name == "¡Inés del Río (copy)"
    user.key("Ctrl+Z")
    user.key("Ctrl+K")
    user.type("new monster", user.dialog.form.search)
    assert user.texts(user.dialog.form.table)[0] == "¡New Monster"
    user.key("Return")
    assert user.document.kind == "monster"


def test_kinds_with_one_plural_are_still_two_groups(user):
    user.new("¡Monster", "A")
    user.new("¡Villain", "B")
    model = user.window.sidebar.model
    shown = [model.index(at).data(Qt.ItemDataRole.DisplayRole) for at in range(model.rowCount())]
    assert shown == ["¡Heroes", "Inés del Río", "¡Foes", "B", "¡Foes", "A"]


def test_a_file_dialog_keeps_its_patterns(user, monkeypatch):
    asked = []
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *given: (asked.append(given[-1]) or "", ""))
    user.key("Ctrl+Shift+O")
    assert asked == ["¡Sea Desktop files (*.seadesk *.json *.zip *.pdf);;¡All files (*)"]


def test_an_import_takes_the_choice_that_was_picked(user, tmp_path):
    user.will_choose(shutil.copy(EXAMPLES / "villain-2e.sea.json", tmp_path))
    for choice, villains in (("¡Leave it out", 0), ("¡Add it", 1)):
        user.key("Ctrl+I")
        user.write(user.dialog.form.table, 0, 2, choice)
        user.ok()
        assert len(user.campaign.of_kind("villain")) == villains
