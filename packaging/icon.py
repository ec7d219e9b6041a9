"""Turn the program's SVG icon into the formats that Windows and macOS want, and the installer's side panel."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SVG = Path(__file__).resolve().parent.parent / "resources" / "icons" / "sea-desktop.svg"
_SIDE = 1024
_PANEL, _CRIMSON = (328, 628), "#7a1f2b"  # twice NSIS's size, for dense screens


def write_icons(folder: Path) -> None:
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    picture = Image.frombytes("RGBA", (_SIDE, _SIDE), bytes(image.constBits()))
    for suffix in ("ico", "icns"):
        picture.save(folder / f"sea-desktop.{suffix}")
    panel, emblem = Image.new("RGB", _PANEL, _CRIMSON), picture.resize((256, 256))
    panel.paste(emblem, ((panel.width - emblem.width) // 2, 90), emblem)
    panel.quantize().save(folder / "installer.bmp")
