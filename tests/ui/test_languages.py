"""Choosing the window's language, and the paper's."""

import datetime

import pytest
from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLabel, QPushButton, QToolButton

from sea_desktop.ui import languages
from sea_desktop.ui.dialogs import choosing_files
from sea_desktop.ui.dialogs.manual import ManualDialog
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.preferences import Preferences
from sea_desktop.ui.widgets.date_box import typed_day
from tests.printing.reading import text_of
from tests.words.test_languages import called


@pytest.fixture(autouse=True)
def english_afterwards(monkeypatch, qapp):
    monkeypatch.setenv("SEA_DESKTOP_LANGUAGE", "")
    yield
    languages.speak("en")


def choose(user, name):
    user.menu(user.window.form.language_menu, name)


def test_the_window_follows_the_system_until_the_user_chooses(sample, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("it_CH"))
    assert languages.at_the_start() == "it"
    choose(sample, "Polski")
    monkeypatch.setenv("SEA_DESKTOP_LANGUAGE", "")
    assert languages.at_the_start() == "pl"
    monkeypatch.setenv("SEA_DESKTOP_LANGUAGE", "pt_BR")
    assert languages.at_the_start() == "pt-BR"
    assert any("." in action.text() and not action.isEnabled() for action in sample.window.form.language_menu.actions())


def test_a_choice_is_spoken_at_once_by_qt_too_and_changes_no_document(sample):
    before = sample.document
    sample.key("Ctrl+4")
    choose(sample, "Italiano")
    assert sample.window.editor.tab.key is TabKey.JOURNAL
    sample.key("Ctrl+1")
    choose(sample, "Deutsch")
    assert sample.document == before and called("Fencer", "de") in " ".join(sample.drawn())
    assert sample.window.form.file_menu.title().replace("&", "") == "Datei"
    box = QDialogButtonBox(QDialogButtonBox.Cancel)
    assert box.buttons()[0].text().replace("&", "") == "Abbrechen"


@pytest.mark.parametrize("typed", ["Sniper", called("Sniper", "fr")])
def test_an_entry_is_found_by_either_name_shown_with_both_and_saved_in_english(sample, typed):
    choose(sample, "Français")
    sample.window.editor.show_tab(TabKey.ADVANTAGES)
    sample.type(typed, sample.page.search)
    assert called("Sniper", "fr") in sample.drawn() and any(text.endswith(" Sniper") for text in sample.drawn())
    sample.key("Return", sample.page.search)
    assert sample.document.creation.advantages[-1].name == "Sniper"


def test_the_campaign_is_searched_by_a_translated_name(sample):
    choose(sample, "Español")
    sidebar = sample.window.sidebar
    sample.type(called("Perfect Balance", "es"), sidebar.form.search)
    sample.qtbot.waitUntil(lambda: [one.title for one in sidebar.model.found] == ["Beatriz Montalvo"])


def test_paper_can_be_in_another_language_than_the_window(sample, tmp_path):
    text = text_of(sample.export(tmp_path / "it.pdf", language="Italiano"))
    assert called("Fencer", "it") in text and called("Slash", "it") in text and "Death Spiral" not in text
    assert "Fencer" in " ".join(sample.drawn()) and Preferences().text("paper_language") == "it"
    sample.menu(sample.window.form.file_menu, "Print the rules")
    if not hasattr(sample.dialog.form, "view"):
        sample.ok()
    assert "Death Spiral" not in text_of(sample.export(tmp_path / "rules.pdf"))
    assert QApplication.activeModalWidget() is None


@pytest.mark.parametrize(("language", "typed"), [("Deutsch", "01.06.1668"), ("Français", "01/06/1668")])
def test_a_date_box_has_the_languages_order(sample, language, typed):
    choose(sample, language)
    sample.key("Ctrl+4")
    sample.type("Ahoi")
    sample.type(typed, sample.page.date)
    sample.key("Return", sample.page.date)
    assert datetime.date(1668, 6, 1) in [entry.date for entry in sample.document.journal]


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("de", "1.6.1668", (1668, 6, 1)),
        ("pt-BR", " 01/06/1668", (1668, 6, 1)),
        ("pl", "1668-06-01", (1668, 6, 1)),
        ("en", "1668-6-1", (1668, 6, 1)),
        ("en", "01/06/1668", None),
        ("de", "5.6.26", (2026, 6, 5)),
        ("en", "05/06/26", None),
        ("de", "1.6.166", None),
        ("de", "30.2.1668", None),
        ("de", "1.6.", None),
        ("de", f"1.{'9' * 5000}.1668", None),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_ledgers_date_is_read_in_the_languages_order_or_year_first(code, typed, meant):
    languages.speak(code)
    assert typed_day(typed) == (meant and datetime.date(*meant))


def test_qts_file_dialog_has_no_english_label_and_its_save_button_fits(sample):
    choose(sample, "Polski")
    seen = []

    def look():
        dialog = QApplication.activeModalWidget()
        seen.extend(label.text().replace("&", "") for label in dialog.findChildren(QLabel))
        seen.extend("cut" for one in dialog.findChildren(QPushButton) if one.width() < one.sizeHint().width())
        dialog.reject()

    QTimer.singleShot(0, lambda: QTimer.singleShot(0, look))
    assert choosing_files.file_to_save(sample.window, "", "a.pdf", "PDF (*.pdf)") is None
    assert {"Szukaj w:", "Typ plików:"} <= set(seen) and "cut" not in seen


def test_the_calendar_speaks_the_language_that_was_chosen_later(sample):
    choose(sample, "Deutsch")
    sample.key("Ctrl+4")
    sample.type("01.03.1668", sample.page.date)
    sample.page.date.calendar.trigger()
    assert "März" in [button.text() for button in QApplication.activePopupWidget().findChildren(QToolButton)]


def test_rewards_of_one_price_are_in_the_languages_order(sample):
    choose(sample, "Deutsch")
    sample.window.editor.show_tab(TabKey.REWARDS)
    rows = [row for row in sample.page.list.rows if not isinstance(row, str)]
    titles = [row.entry.title for row in rows if (row.group, row.cost) == (rows[0].group, rows[0].cost)]
    assert len(titles) > 3 and titles == sorted(titles, key=lambda title: title.replace("Ü", "U"))


def test_the_manual_says_which_pages_are_in_english(sample):
    choose(sample, "Italiano")
    sample.window.form.manual.trigger()
    first, *others = sample.texts(sample.window.findChild(ManualDialog).form.pages)
    assert first == "Il tuo primo Eroe" and all(title.endswith(" (in inglese)") for title in others)
