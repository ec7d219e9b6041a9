"""Portraits on screen."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImageReader, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from sea_desktop.rules.review.sheet import AnySheet
from sea_desktop.rules.summary.look import PLAIN, Look
from sea_desktop.storage.emblems import emblem_svg
from sea_desktop.ui import theme
from sea_desktop.ui.generated.portrait import Ui_Portrait

_LEAST_SEALED = 46  # smaller ones stand in rows, where a calling tells two countrymen apart
_SHARPNESS = 2  # enough pixels for a screen at 200%


def portrait(file: Path | None, emblem: str, width: int, height: int, *, dark: bool = False) -> QPixmap:
    """The picture cropped to fit, round if it is square, or an emblem if there is none. A foe's emblem is `dark`."""
    return _portrait(file, emblem, width, height, theme.colours, dark=dark)


def portrait_of(sheet: AnySheet, file: Path | None, width: int, height: int, *, dark: bool = False) -> QPixmap:
    """A Hero's is in their Nation's colour, and bears its emblem."""
    nation = sheet.look if sheet.document.kind == "hero" and sheet.look != PLAIN else None
    return _portrait(file, sheet.emblem, width, height, theme.colours, dark=dark, nation=nation)


def _seal(painter: QPainter, nation: Look, whole: QRect) -> None:
    side = round(min(whole.width() * 0.46, 72))
    place = QRect(whole.right() - side, whole.bottom() - side, side, side)
    painter.setPen(QPen(theme.colour("base"), 3))
    painter.setBrush(QColor(*nation.colour))
    painter.drawEllipse(place)
    inset = side // 6
    theme.icon(nation.emblem, "on_fill", pixels=side).paint(painter, place.adjusted(inset, inset, -inset, -inset))


@lru_cache(maxsize=512)
def _portrait(
    file: Path | None,
    emblem: str,
    width: int,
    height: int,
    colours: theme.Colours,
    *,
    dark: bool,
    nation: Look | None = None,
) -> QPixmap:
    picture = QPixmap(width * _SHARPNESS, height * _SHARPNESS)
    picture.fill(Qt.GlobalColor.transparent)
    whole = picture.rect()
    outline, has_seal = QPainterPath(), width >= _LEAST_SEALED and nation and emblem_svg(nation.emblem)
    corner = whole.width() / 2 if width == height else 10
    outline.addRoundedRect(whole, corner, corner)
    with QPainter(picture) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        reader = QImageReader(str(file or ""))
        if file and reader.canRead():
            reader.setScaledSize(reader.size().scaled(whole.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding))
            image = reader.read()
            # Faces are usually above the middle.
            crop = whole.translated((image.width() - whole.width()) // 2, (image.height() - whole.height()) // 4)
            painter.fillPath(outline, image.copy(crop))
            if nation and has_seal:
                _seal(painter, nation, whole)
        else:
            ground = theme.colour(("text" if colours is theme.LIGHT else "fill") if dark else "line")
            painter.fillPath(outline, QColor(*nation.colour) if nation else ground)
            side = round(whole.width() * 0.6)
            place = QRect((whole.width() - side) // 2, (whole.height() - side) // 2, side, side)
            shown = nation.emblem if nation and has_seal else emblem
            theme.icon(shown, "on_fill" if dark or nation else "accent", pixels=side).paint(painter, place)
    picture.setDevicePixelRatio(_SHARPNESS)
    return picture


class PortraitBox(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.form = Ui_Portrait()
        self.form.setupUi(self)

    def show_portrait(self, sheet: AnySheet, file: Path | None, *, named: bool) -> None:
        self.form.picture.setPixmap(portrait_of(sheet, file, 120, 150))
        self.form.clear.setVisible(named)
