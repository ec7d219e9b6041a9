"""Remake the pictures in docs/pictures. Those of “Your first Hero” are drawn again in a folder for each language.

python packaging/pictures.py         all of them
python packaging/pictures.py CODE    only one language's
"""

import datetime
import io
import os
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TypeVar

import pypdfium2
from PIL import Image, ImageQt
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from sea_desktop.printing.job import Job, Options
from sea_desktop.printing.render import render
from sea_desktop.rules.content.traits import Trait
from sea_desktop.rules.generate.concepts import concepts, hero_from
from sea_desktop.rules.kinds import derive
from sea_desktop.rules.second.hero.document import Hero
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.languages import ENGLISH, installed
from sea_desktop.storage.lore import load_lore
from sea_desktop.storage.sample import home_campaign, sample_campaign
from sea_desktop.ui import languages
from sea_desktop.ui.application import open_window
from sea_desktop.ui.books.my_books import BooksDialog
from sea_desktop.ui.books.review import ReviewDialog
from sea_desktop.ui.canvas.widgets import Pressable
from sea_desktop.ui.dialogs.printing import PrintDialog
from sea_desktop.ui.dialogs.sending import SendingDialog
from sea_desktop.ui.dialogs.versions import VersionsDialog
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.live.second.hero import HeroPage
from sea_desktop.ui.picking.option_list import OptionList
from sea_desktop.ui.scene.second.runner import Runner
from sea_desktop.ui.window.main_window import MainWindow

W = TypeVar("W", bound=QWidget)
ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs" / "pictures"
OPTIONS = Options(date=datetime.date(2026, 1, 1))
CARDS = ("odile", "widow", "guards", "brandt", "tam", "liesl", "rats")
# Each picture's pages: the documents, how they are printed, and how many pages are shown.
PAGES: dict[str, list[tuple[Sequence[str], Options, int]]] = {
    "sheet": [(["beatriz"], OPTIONS, 2)],
    "cards": [(CARDS, replace(OPTIONS, sheets=False, cards=True), 1), (["quay"], OPTIONS, 1)],
}
_GAP = 16
_NARROW, _WIDE = (1160, 740), (1366, 740)  # the first folds the campaign's list, and is easier to read in the manual
_COLOURS = 160  # the pictures ship with the program, some of them once for each language
_SEED = 7
Pictures = Iterator[tuple[str, QWidget]]


def save(picture: Image.Image, path: Path) -> None:
    # Unlike the default, this method keeps a colour that only a few pixels have, such as a tick's green.
    few = picture.convert("RGB").quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    few.save(path, optimize=True)


def printed(campaign: Campaign, ids: Sequence[str], options: Options, most: int) -> list[Image.Image]:
    sheets = tuple(derive(document, campaign.context()) for id in ids if (document := campaign.get(f"sample-{id}")))
    pdf = pypdfium2.PdfDocument(io.BytesIO(render(Job(sheets, options)).pdf))
    return [page.render(scale=1.1).to_pil() for page in list(pdf)[:most]]


def side_by_side(pages: Sequence[Image.Image]) -> Image.Image:
    width, height = sum(page.width + _GAP for page in pages) + _GAP, max(page.height for page in pages) + 2 * _GAP
    picture, left = Image.new("RGB", (width, height), "#d9d1c1"), _GAP
    for page in pages:
        picture.paste(page, (left, _GAP))
        left += page.width + _GAP
    return picture


def settle(until: Callable[[], object] = lambda: True) -> None:
    for _ in range(60):
        QTimer.singleShot(1000, (pause := QEventLoop()).quit)  # for the odds and the list's marks
        pause.exec()
        if until():
            return
    raise TimeoutError("The window did not get as far as its picture.")


def shown(window: QWidget, type: type[W]) -> W:
    def found() -> list[W]:
        return [one for one in window.findChildren(type) if one.isVisible()]

    settle(found)
    return found()[0]


def press(window: QWidget, key: Hashable) -> None:
    """By its key, which is the same in every language."""
    next(one for one in window.findChildren(Pressable) if one.isVisible() and one.node.key == key).click()


def first_hero(window: MainWindow) -> Pictures:
    window.resize(_NARROW[0], 790)  # with room for the languages
    yield "start", window

    window.resize(*_NARROW)
    window.campaigns.open(home_campaign().folder)
    lore = load_lore()
    duelist = next(concept for concept in concepts(2, lore) if concept.name == "Duelist")
    hero = hero_from(duelist, window.view.campaign.context(), lore, Random(_SEED), id="first")
    assert isinstance(hero, Hero)
    window.workspace.put("", hero.but(creation=hero.creation.but(advantages=())), reveal=True)
    window.view.enter_tab(TabKey.ADVANTAGES)
    (options := shown(window, OptionList)).highlight(("advantage", "bar fighter"))
    options.scrollTo(options.currentIndex(), options.ScrollHint.PositionAtCenter)
    yield "build", window

    window.workspace.put("", hero)
    window.view.enter_tab(TabKey.SHEET)
    shown(window, HeroPage).cup.rng.seed(_SEED)
    press(window, Trait.FINESSE)
    press(window, ("rank", "Weaponry"))
    window.form.roll.trigger()
    yield "play", window

    window.form.print_selection.trigger()
    dialog = shown(window, PrintDialog)
    dialog.resize(860, 740)  # with no display, Qt's screen is small
    settle(dialog.form.save.isEnabled)
    yield "print", dialog
    dialog.reject()


def the_sample(window: MainWindow, home: Path) -> Pictures:
    window.resize(*_WIDE)
    window.campaigns.open(sample_campaign().folder)
    window.show_document("sample-session2")
    yield "session", window

    window.form.send_to_players.trigger()
    yield "sending", (sending := shown(window, SendingDialog))
    sending.reject()

    window.show_document("sample-quay")
    window.view.enter_tab(TabKey.CAST)
    for _ in range(30):  # for the forecast to be refined
        settle()
    yield "encounter", window

    window.form.run.trigger()
    scene = shown(window, Runner)
    scene.rng.seed(_SEED)
    scene.line.begin("3 4 2")
    scene.line.box.enter()
    scene.line.leave()
    QTest.keyClick(scene, Qt.Key.Key_R)  # rolls the opposition
    yield "scene", window

    window.show_document("sample-saltquay")
    place = window.view.campaign.get("sample-saltquay")
    assert place
    window.workspace.put("", place.but(notes="", gm_notes=""))
    window.form.history.trigger()
    (versions := shown(window, VersionsDialog)).resize(980, 400)
    yield "versions", versions
    versions.reject()

    window.form.my_books.trigger()
    filler = runpy.run_path(str(ROOT / "tests" / "books" / "typeset.py"))["rulebook"]()
    (books := shown(window, BooksDialog)).add(filler.save(home / "A Book of Filler.pdf"))
    (review := shown(window, ReviewDialog)).resize(1160, 640)
    yield "books", review
    review.reject()
    books.reject()

    window.preferences.remember("theme", "dark")
    window.apply_theme()
    window.show_document("sample-odile")
    yield "villain", window


def draw(code: str, home: Path, folder: Path) -> None:
    """`home` stands in for the user's own folders."""
    os.environ["SEA_DESKTOP_HOME"] = str(home)
    folder.mkdir(parents=True, exist_ok=True)
    application = QApplication([])
    languages.speak(code)
    window = open_window(None)
    window.preferences.remember("theme", "light")
    window.apply_theme()
    for pictures in (first_hero(window), *([the_sample(window, home)] if code == ENGLISH else [])):
        for name, widget in pictures:
            settle()
            window.toast.dismiss()
            save(ImageQt.fromqpixmap(widget.grab()), folder / f"{name}.png")
    window.close()
    window.worker.close()
    application.shutdown()


def main(codes: Sequence[str]) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["SEA_DESKTOP_HOME"] = home  # which also leaves out the user's own catalogs
        if unknown := set(codes) - set(installed()):
            sys.exit(f"There is no catalog for {', '.join(sorted(unknown))}.")
        if len(codes) != 1:
            for code in codes or installed():  # a process each, so that no word is left from the last language
                subprocess.run([sys.executable, __file__, code], check=True)
        elif codes[0] != ENGLISH:
            draw(codes[0], Path(home), PICTURES / codes[0])
        else:
            for name, parts in PAGES.items():
                pages = [page for part in parts for page in printed(sample_campaign(), *part)]
                save(side_by_side(pages), PICTURES / f"{name}.png")
            draw(ENGLISH, Path(home), PICTURES)


if __name__ == "__main__":
    main(sys.argv[1:])
