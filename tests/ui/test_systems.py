"""What each system's users expect: a double-click, the Edit menu, and their own printer."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QAction, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication

from sea_desktop.ui import letterbox
from sea_desktop.ui.application import receive
from sea_desktop.ui.dialogs import printer
from sea_desktop.ui.letterbox import Letterbox, hand_over
from tests.support import EXAMPLES

ROOT = Path(__file__).parents[2]


@pytest.fixture
def sent(tmp_path):
    (file := tmp_path / "Inés del Río.seadesk").write_bytes((EXAMPLES / "hero-2e.sea.json").read_bytes())
    return file


def test_a_double_clicked_file_opens_in_the_running_program(user, sent):
    box = Letterbox(user.window, partial(receive, user.window))
    before = sent.read_bytes()
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    with subprocess.Popen([sys.executable, "-m", "sea_desktop", sent], env=environment) as second:
        try:
            user.qtbot.waitUntil(lambda: second.poll() is not None, timeout=60_000)
        finally:
            second.kill()
            box.close()
    user.ok()
    assert (second.returncode, user.document.name, sent.read_bytes()) == (0, "Inés del Río", before)


def test_with_no_program_running_or_a_stuck_one_it_opens_by_itself(start, sent, monkeypatch, home):
    assert not hand_over(sent)
    monkeypatch.setattr(letterbox, "_PATIENCE_SECONDS", 0.05)
    stuck = Letterbox(QApplication.instance(), pytest.fail)
    assert not hand_over(sent) and not list(home.rglob("*.open"))
    stuck.close()
    user = start(sent)
    user.ok()
    assert (user.document.name, user.campaign.settings.name) == ("Inés del Río", "My Heroes")


def test_what_is_sent_has_our_ending_unless_an_old_one_is_typed(ines, tmp_path):
    for typed, saved in (("ines", "ines.seadesk"), ("ines.sea.json", "ines.sea.json")):
        ines.will_choose(tmp_path / typed)
        ines.menu(ines.window.form.share_menu, "Save as one file")
        ines.qtbot.waitUntil((tmp_path / saved).exists)


def test_the_edit_menu_works_on_the_box_that_has_the_focus(ines):
    menu, player = ines.window.form.edit_menu, ines.form.player
    ines.type("Ana", player)
    for command in ("Select all", "Cut"):
        ines.menu(menu, command)
    assert ines.document.player == ""
    for command in ("Paste", "Paste"):
        ines.menu(menu, command)
    assert ines.document.player == "AnaAna"


def test_a_mac_deletes_with_backspace_and_closes_with_command_w(launch, folder, monkeypatch):
    from sea_desktop.ui.widgets import inputs
    from sea_desktop.ui.window import system_commands

    for module in (inputs, system_commands):
        monkeypatch.setattr(module, "sys", type("Mac", (), {"platform": "darwin"}))
    user = launch(folder, "hero-2e")
    form = user.window.form
    assert (form.campaign_settings.menuRole(), form.quit.menuRole()) == (QAction.NoRole, QAction.QuitRole)
    user.window.sidebar.form.documents.setFocus()
    user.key("Backspace")
    assert not user.campaign.of_kind("hero")
    user.window.form.close_window.trigger()
    assert form.close_window.shortcut().toString() == "Ctrl+W" and not user.window.isVisible()


def choose_in_the_systems_dialog(monkeypatch, out, choose):
    def run(dialog):
        dialog.printer().setOutputFileName(str(out))
        choose(dialog.printer())
        return 1

    monkeypatch.setattr(printer, "_lacks_a_printer", lambda: False)
    monkeypatch.setattr(QPrintDialog, "exec", run)


@pytest.mark.qt_log_ignore("non-native printers", extend=True)  # on Windows, if there is no printer
def test_another_paper_in_the_systems_dialog_is_laid_out_again(ines, tmp_path, monkeypatch):
    out = tmp_path / "out.pdf"
    choose_in_the_systems_dialog(monkeypatch, out, lambda one: one.setPageSize(QPageSize(QPageSize.Letter)))
    form = ines.print_dialog(paper="A4")
    ines.click(form.send)
    ines.qtbot.waitUntil(lambda: out.exists() and out.read_bytes().rstrip().endswith(b"%%EOF"), timeout=60_000)
    pictures = [page.images[0].image.size for page in PdfReader(out).pages]
    assert pictures == [(2550, 3300)] * 2 and form.paper.currentText() == "US Letter"


def test_reverse_order_and_ranges_are_heeded(qtbot):
    chosen = QPrinter()
    chosen.setOutputFormat(QPrinter.PdfFormat)
    chosen.setFromTo(2, 4)
    chosen.setPageOrder(QPrinter.LastPageFirst)
    assert printer._pages_wanted(chosen, 6) == [3, 2, 1]


def test_a_computer_with_no_printer_is_told_so(ines, monkeypatch):
    monkeypatch.setattr(printer, "_lacks_a_printer", lambda: True)
    ines.click(ines.print_dialog().send)
    assert "no printer" in ines.dialog.text()
