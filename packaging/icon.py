"""Turn the program's SVG icon into the formats that Windows and macOS want."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SVG = Path(__file__).resolve().parent.parent / "resources" / "icons" / "sea-desktop.svg"
_SIDE = 1024


def write_icons(folder: Path) -> None:
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    picture = Image.frombytes("RGBA", (_SIDE, _SIDE), bytes(image.constBits()))
    for suffix in ("ico", "icns"):
        picture.save(folder / f"sea-desktop.{suffix}")
