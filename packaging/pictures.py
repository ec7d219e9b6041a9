"""Remake the pictures in docs/pictures from the sample campaign."""

import datetime
import io
import os
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pypdfium2
from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from sea_desktop.printing.job import Job, Options
from sea_desktop.printing.render import render
from sea_desktop.rules.kinds import derive
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.sample import sample_campaign
from sea_desktop.ui.application import open_window
from sea_desktop.ui.canvas.widgets import Pressable
from sea_desktop.ui.editors.tab import TabKey

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
OPTIONS = Options(date=datetime.date(2026, 1, 1))
# The document, its tab, the theme, and the buttons to press.
WINDOWS = {
    "window": ("sample-beatriz", TabKey.SHEET, "light", ("Finesse", "Weaponry", "Roll")),
    "build": ("sample-tam", TabKey.ADVANTAGES, "light", ()),
    "session": ("sample-session2", TabKey.SESSION, "light", ()),
    "villain": ("sample-odile", TabKey.SHEET, "dark", ()),
}
CARDS = ("odile", "widow", "guards", "brandt", "tam", "liesl", "rats")
# Each picture's pages: the documents, how they are printed, and how many pages are shown.
PAGES: dict[str, list[tuple[Sequence[str], Options, int]]] = {
    "sheet": [(["beatriz"], OPTIONS, 2)],
    "cards": [(CARDS, replace(OPTIONS, sheets=False, cards=True), 1), (["quay"], OPTIONS, 1)],
}
_GAP = 16


def printed(campaign: Campaign, ids: Sequence[str], options: Options, most: int) -> list[Image.Image]:
    sheets = tuple(derive(document, campaign.context()) for id in ids if (document := campaign.get(f"sample-{id}")))
    pdf = pypdfium2.PdfDocument(io.BytesIO(render(Job(sheets, options)).pdf))
    return [page.render(scale=1.25).to_pil() for page in list(pdf)[:most]]


def draw_pages(name: str, pages: Sequence[Image.Image]) -> None:
    width, height = sum(page.width + _GAP for page in pages) + _GAP, max(page.height for page in pages) + 2 * _GAP
    picture, left = Image.new("RGB", (width, height), "#d9d1c1"), _GAP
    for page in pages:
        picture.paste(page, (left, _GAP))
        left += page.width + _GAP
    picture.quantize(128).save(PICTURES / f"{name}.png", optimize=True)


def draw_windows() -> None:
    application = QApplication([])

    def settle() -> None:
        QTimer.singleShot(1000, (pause := QEventLoop(application)).quit)  # for the odds and the list's marks
        pause.exec()

    window = open_window(sample_campaign().folder)
    window.resize(1366, 740)
    for name, (id, tab, colours, presses) in WINDOWS.items():
        window.preferences.remember("theme", colours)
        window.apply_theme()
        window.show_document(id)
        window.view.enter_tab(tab)
        for words in presses:
            settle()
            shown = (button for button in window.findChildren(Pressable) if button.isVisible())
            next(button for button in shown if button.accessibleName().startswith(words)).click()
        settle()
        window.grab().save(str(PICTURES / f"{name}.png"))
    window.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["SEA_DESKTOP_HOME"] = home
        for name, parts in PAGES.items():
            draw_pages(name, [page for part in parts for page in printed(sample_campaign(), *part)])
        draw_windows()
