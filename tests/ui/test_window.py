import importlib.util
import json
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from sea_desktop.printing.job import Job
from sea_desktop.printing.render import render
from sea_desktop.ui.widgets.pdf_view import PdfView
from sea_desktop.ui.widgets.rows import Cell, Column, Row, RowsModel
from tests.support import EXAMPLES, codes, example, sheet_of
from tests.ui.test_build_a_hero import pdf_text
from tests.ui.test_systems import choose_in_the_systems_dialog

ROOT = Path(__file__).parents[2]


def titles(user):
    return [row.title for row in user.window.sidebar.model.rows if not isinstance(row, str)]


def test_the_sample_has_a_hero_open_and_no_error(launch):
    user = launch()
    assert user.document.kind == "hero"
    for id in user.campaign.summaries():
        assert not codes(user.window.workspace.derived.sheet(id))


def test_every_page_of_every_sample_opens_and_its_models_pass_the_tester(launch, qtmodeltester):
    user = launch()
    before = {id: user.campaign.get(id) for id in user.campaign.summaries()}
    for id in before:
        user.window.show_document(id)
        for row in list(user.window.editor.shown_tabs):
            user.window.editor.show_tab(row.key)
    for model in [user.window.sidebar.model, *user.window.findChildren(RowsModel)]:
        qtmodeltester.check(model)
    assert before == {id: user.campaign.get(id) for id in before}


def test_rows_change_with_true_signals(qtmodeltester):
    model = RowsModel()
    model.set_columns([Column("A")])
    qtmodeltester.check(model)
    for keys in ("abc", "abxc", "bxc", "cxb", "", "q", "qrst", "t"):
        model.set_rows([Row(key, (Cell(key),)) for key in keys])
        assert "".join(model.index(at, 0).data() for at in range(model.rowCount())) == keys


def test_a_run_of_typing_is_one_step_and_undo_shows_its_document(ines):
    ines.type("Ana", ines.form.player)
    ines.type("Vaticine", ines.form.religion)
    ines.new("Hero", "Other")
    for _ in range(3):
        ines.key("Ctrl+Z")
    assert (ines.document.name, ines.document.player, ines.form.religion.text()) == ("Inés del Río", "Ana", "")
    ines.key("Ctrl+Shift+Z")
    assert ines.form.religion.text() == "Vaticine"


def test_edits_save_themselves(ines, qtbot):
    ines.type("Ana", ines.form.player)
    qtbot.waitUntil(lambda: not ines.campaign.unsaved)
    saved = json.loads((ines.campaign.folder / "hero-2e.sea.json").read_bytes())
    assert saved["player"] == "Ana" and saved["id"]


def test_duplicate_rename_tag_search_trash_and_restore(ines, qtbot, qtmodeltester):
    sidebar, edit = ines.window.sidebar, ines.window.form.edit_menu
    qtmodeltester.check(sidebar.model)
    ines.key("Ctrl+D")
    ines.key("F2")
    ines.answer("Łucja")
    ines.menu(edit, "Add a tag")
    ines.answer("crew")
    assert titles(ines) == ["Inés del Río", "Łucja"]
    ines.type("lucja", sidebar.form.search)
    assert titles(ines) == ["Łucja"]
    ines.type("aldana", sidebar.form.search)
    qtbot.waitUntil(lambda: len(titles(ines)) == 2)
    ines.choose(sidebar.form.tags, "crew")
    assert titles(ines) == ["Łucja"]
    lucja = ines.document
    ines.window.workspace.save()
    ines.menu(edit, "Move to the trash")
    assert "Łucja" not in titles(ines) and ines.document.name == "Inés del Río"
    ines.menu(edit, "Open the trash")
    ines.cell(ines.dialog.form.table, "Łucja", 2)
    assert ines.document == lucja


def test_new_and_recent_campaigns(ines):
    ines.menu(ines.window.form.file_menu, "New campaign")
    ines.type("Storms & Salt", ines.dialog.form.name)
    ines.ok()
    assert ines.campaign.settings.name == "Storms & Salt" and not titles(ines)
    ines.menu(ines.window.form.recent_menu, "Test campaign")
    assert titles(ines) == ["Inés del Río"]


def test_an_unreadable_file_is_named_and_left_alone(launch, folder):
    (folder / "bad.sea.json").write_text('{"format": 1,\n "kind": }')
    user = launch(folder, "hero-2e")
    assert titles(user) == ["Inés del Río"]
    assert "bad.sea.json" in user.notices()[0] and "line 2" in user.notices()[0]
    user.window.close()
    assert (folder / "bad.sea.json").read_text() == '{"format": 1,\n "kind": }'


def test_a_selection_prints_as_one_file_and_a_blank_sheet_has_no_name(launch, folder, tmp_path):
    user = launch(folder, "hero-2e", "hero-2e-from-paper")
    user.key("Ctrl+A", user.window.sidebar.form.documents)
    text = pdf_text(user.export(tmp_path / "both.pdf", paper="US Letter"))
    assert "Inés del Río" in text and "Old Gunnhild" in text
    assert PdfReader(tmp_path / "both.pdf").pages[0].mediabox.width == 612
    user.menu(user.window.form.file_menu, "Print a blank")
    text = pdf_text(user.export(tmp_path / "blank.pdf"))
    assert "Death Spiral" in text and "Inés" not in text


def test_a_failed_export_says_why(ines, tmp_path):
    form = ines.print_dialog()
    ines.will_choose(tmp_path / "gone" / "sheet.pdf")
    ines.click(form.save)
    ines.qtbot.waitUntil(lambda: hasattr(QApplication.activeModalWidget(), "text"), timeout=60_000)
    assert "no such file or folder" in ines.dialog.text()


@pytest.mark.qt_log_ignore("non-native printers", extend=True)  # on Windows, if there is no printer
def test_printing_sends_every_page(ines, tmp_path, monkeypatch):
    choose_in_the_systems_dialog(monkeypatch, tmp_path / "out.pdf", lambda printer: None)
    ines.click(ines.print_dialog().send)
    assert len(PdfReader(tmp_path / "out.pdf").pages) == 2


@pytest.mark.parametrize("form", sorted((ROOT / "forms").glob("*.ui")), ids=lambda form: form.stem)
def test_the_compiled_form_matches_its_source(form):
    spec = importlib.util.spec_from_file_location("compile_forms", ROOT / "packaging" / "compile_forms.py")
    spec.loader.exec_module(script := importlib.util.module_from_spec(spec))
    assert (script.GENERATED / f"{form.stem}.py").read_text(encoding="utf-8") == script.compiled(form)


def test_a_page_that_only_just_fits_keeps_its_width(qtbot):
    """A width that followed the scroll bar would never settle."""
    qtbot.addWidget(view := PdfView())
    view.show_pdf(render(Job((sheet_of(example("brute-squad-2e")),))).pdf)
    view.show()
    widths = set()
    for height in (200, 900):
        view.resize(300, height)
        QApplication.processEvents()
        widths.add(view.findChild(QAbstractScrollArea).viewport().width())
    assert len(widths) == 1


def test_a_lone_file_is_edited_where_it_lies_and_its_folder_is_adopted_only_if_asked(launch, tmp_path):
    shutil.copy(EXAMPLES / "hero-2e.sea.json", lone := tmp_path / "ines.json")
    user = launch(lone)
    user.tab("Concept")
    user.type("Ana", user.form.player)
    user.key("Ctrl+B")
    user.key("Escape", user.dialog)
    user.key("Ctrl+S")
    assert json.loads(lone.read_bytes())["player"] == "Ana" and list(tmp_path.iterdir()) == [lone]


def test_a_menu_draws_its_icons_as_it_opens(sample):
    form = sample.window.form
    form.edit_menu.popup(sample.window.pos())
    drawn = [not action.icon().isNull() for action in form.edit_menu.actions() if action.property("iconName")]
    form.edit_menu.close()
    assert len(drawn) > 2 and all(drawn)
