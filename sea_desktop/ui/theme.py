"""Colours, type and icons, in light and dark."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal

import fontpkg_spectral
from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QAction, QColor, QFont, QFontDatabase, QFontInfo, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QLineEdit

from sea_desktop.storage.emblems import emblem_svg
from sea_desktop.storage.locations import resources

DISPLAY_FACE = "Spectral"  # not translated
_BASE_STYLE = "Fusion"  # not translated; the native styles ignore an explicit palette
_ICON_PIXELS = 64
_LEAST_BODY_PIXELS = 13


Ink = Literal[
    "window", "page", "base", "band", "line", "edge", "text", "quiet", "accent", "on_accent", "fill", "on_fill",
    "selected", "gold", "coin", "wound", "note", "error", "todo", "advice", "done",
]  # fmt: skip


@dataclass(frozen=True, eq=False)  # it is a key of every piece of set text, so its hash must be quick
class Colours:
    window: str
    page: str
    base: str
    band: str  # a stripe on the page
    line: str
    edge: str  # of what can be pressed
    text: str
    quiet: str
    accent: str  # for headings and links
    on_accent: str
    fill: str  # of the chosen thing, and of the main button
    on_fill: str
    selected: str
    gold: str
    coin: str
    wound: str
    note: str  # behind advice
    error: str
    todo: str
    advice: str
    done: str


LIGHT = Colours(
    window="#efeae0", page="#faf7f1", base="#fffefb", band="#f1e9d8", line="#d9d1c1", edge="#c3b9a4", text="#1c2433",
    quiet="#5a5d65", accent="#7a1f2b", on_accent="#fffefb", fill="#7a1f2b", on_fill="#fffefb", selected="#eddcd6",
    gold="#7d5a16", coin="#e2bd7b", wound="#7a1f2b", note="#e6edf6", error="#b3261e", todo="#86580a", advice="#275b8f",
    done="#2b6a42",
)  # fmt: skip
# Wine is too dark to read on the night, so there it only fills, and brass takes its place as an ink.
DARK = Colours(
    window="#151922", page="#1b202a", base="#232935", band="#2c3240", line="#363e4d", edge="#566075", text="#ebe6da",
    quiet="#aab0bd", accent="#e6c27f", on_accent="#1b202a", fill="#9a2c3c", on_fill="#fff6ea", selected="#45303a",
    gold="#c9a45e", coin="#e2bd7b", wound="#c23f52", note="#25364b", error="#ff9c92", todo="#e8bd6d", advice="#93bff0",
    done="#88cfa0",
)  # fmt: skip
colours = LIGHT

_STYLE = (  # not translated
    """
QLabel[role="title"] {{ font: 600 {title}pt "{face}"; }}
QLabel[role="campaign"] {{ font: 600 {label}pt "{face}"; color: {c.accent}; }}
QLabel[role="heading"] {{ font: 600 {heading}pt "{face}"; color: {c.accent}; }}
QLabel[role="hint"], QLabel[role="quiet"], QLabel[role="empty"] {{ color: {c.quiet}; }}
QLabel[role="budget"] {{ font-weight: 600; padding: 2px 8px; border-radius: 9px; background: {c.selected}; }}
QFrame[role="masthead"] {{ background: {c.page}; border-bottom: 1px solid {c.line}; }}
QFrame[role="footer"] {{ background: {c.page}; border-top: 1px solid {c.line}; }}
QFrame[role="notice"] {{ background: {c.selected}; border-bottom: 1px solid {c.line}; }}
QListView[role="rail"] {{ background: {c.page}; }}
QFrame[role="pane"], QWidget[role="side"] {{ background: {c.window}; }}
QListView[role="sidebar"] {{ background: {c.window}; }}
QScrollArea[role="page"], QWidget#page {{ background: {c.page}; }}
QScrollArea[role="card"], QWidget#card {{ background: {c.base}; }}
QFrame[role="paper"] {{ background: {c.base}; border: 1px solid {c.line}; border-radius: 9px; }}
QPlainTextEdit[role="bare"] {{ border: 0; padding: 0; background: transparent; }}
QSplitter::handle {{ background: {c.line}; width: 1px; height: 1px; }}
QTableView {{ border: 1px solid {c.line}; border-radius: 6px; background: {c.base}; }}
QCalendarWidget QTableView {{ border: 0; }}
QTableView[role="options"] {{ padding-bottom: 4px; }}
QTableView[role="options"]:focus {{ border-color: {c.accent}; }}
QHeaderView {{ background: transparent; }}
QHeaderView::section {{ background: transparent; color: {c.quiet}; border: 0; border-bottom: 1px solid {c.line};
    padding: 5px 7px; }}
QLineEdit, QPlainTextEdit {{ border: 1px solid {c.edge}; border-radius: 6px; padding: 4px; background: {c.base};
    placeholder-text-color: {c.quiet}; }}
QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {c.accent}; }}
QSpinBox, QComboBox {{ border: 1px solid {c.edge}; border-radius: 6px; padding: 2px 6px;
    background: {c.base}; min-height: 21px; }}
QSpinBox:focus, QComboBox:focus {{ border-color: {c.accent}; }}
QSpinBox:disabled, QComboBox:disabled, QLineEdit:disabled {{ background: {c.window}; border-color: {c.line}; }}
QSpinBox QLineEdit, QComboBox QLineEdit {{ border: 0; padding: 0; background: transparent; }}
QComboBox#step_menu {{ margin: 4px 10px; font-weight: 600; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox::drop-down, QSpinBox::up-button, QSpinBox::down-button {{ border: 0; width: 20px; }}
QComboBox::down-arrow, QSpinBox::down-arrow {{ image: url("{icons}/input-down.svg");
    width: 13px; height: 13px; }}
QSpinBox::up-arrow {{ image: url("{icons}/input-up.svg"); width: 13px; height: 13px; }}
QComboBox QAbstractItemView {{ border: 1px solid {c.edge}; background: {c.base}; outline: 0;
    selection-background-color: {c.selected}; selection-color: {c.text}; }}
QComboBox QAbstractItemView::item {{ padding: 3px 4px; }}
QComboBox QAbstractItemView::item:selected {{ background: {c.selected}; color: {c.text}; }}
QMenu {{ background: {c.base}; border: 1px solid {c.edge}; padding: 4px; menu-scrollable: 1; }}
QMenu::item {{ padding: 4px 22px 4px 10px; border-radius: 4px; }}
QMenu::icon, QMenu::indicator {{ left: 6px; }}
QMenu::item:selected {{ background: {c.selected}; color: {c.text}; }}
QMenu::item:disabled {{ color: {c.edge}; }}
QMenu[role="languages"]::item:disabled {{ color: {c.quiet}; }}
QMenu::separator {{ height: 1px; background: {c.line}; margin: 4px 6px; }}
QProgressBar {{ border: 0; border-radius: 3px; background: {c.line}; max-height: 6px; color: transparent; }}
QProgressBar::chunk {{ border-radius: 3px; background: {c.gold}; }}
QToolTip {{ background: {c.base}; color: {c.text}; border: 1px solid {c.edge}; padding: 4px; }}
QTabWidget::pane {{ border: 0; border-top: 1px solid {c.line}; }}
QTabBar::tab {{ padding: 6px 12px; color: {c.quiet}; border-bottom: 3px solid transparent; }}
QTabBar::tab:selected {{ color: {c.accent}; border-color: {c.accent}; }}
QTabBar::tab:hover, QTabBar::tab:focus {{ background: {c.selected}; }}
QCheckBox::indicator {{ width: 14px; height: 14px; }}
QCheckBox::indicator {{ border: 1px solid {c.quiet}; border-radius: 4px; background: {c.base}; }}
QCheckBox::indicator:checked {{ border-color: {c.fill}; background: {c.fill}; image: url("{icons}/input-tick.svg"); }}
QCheckBox::indicator:disabled {{ border-color: {c.line}; background: {c.line}; }}
QRadioButton::indicator:unchecked {{ border: 1px solid {c.quiet}; border-radius: 7px; background: {c.base}; }}
QRadioButton::indicator:checked {{ border: 1px solid {c.accent}; border-radius: 7px; background: qradialgradient(
    cx: 0.5, cy: 0.5, fx: 0.5, fy: 0.5, radius: 0.5, stop: 0.55 {c.accent}, stop: 0.7 {c.base}); }}
QScrollBar {{ background: transparent; border: 0; width: 12px; height: 12px; }}
QScrollBar::handle {{ background: {c.line}; border-radius: 4px; margin: 2px; min-width: 8px; min-height: 28px; }}
QScrollBar::handle:hover {{ background: {c.quiet}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QPushButton {{ border: 1px solid {c.edge}; border-radius: 6px; padding: 5px 11px; background: {c.base}; }}
QPushButton::menu-indicator {{ image: url("{icons}/input-down.svg"); width: 13px; height: 13px;
    subcontrol-position: right center; right: 5px; }}
QPushButton:hover, QPushButton:checked {{ background: {c.selected}; }}
QPushButton:focus {{ border-color: {c.accent}; }}
QPushButton[primary="true"], QPushButton:default {{ background: {c.fill}; color: {c.on_fill};
    border-color: {c.fill}; }}
QPushButton[primary="true"] {{ font-weight: 600; }}
QPushButton[primary="true"]:focus, QPushButton:default:focus {{ border-color: {c.text}; text-decoration: underline; }}
QPushButton:disabled, QPushButton[primary="true"]:disabled {{ background: {c.window}; color: {c.quiet};
    border-color: {c.line}; }}
"""
)


@cache
def _parsed(code: str) -> QColor:
    """Caching the class itself would read its docstring, which PySide takes long to make."""
    return QColor(code)


def colour(name: str) -> QColor:
    """Shared: copy it before changing it."""
    return _parsed(getattr(colours, name))


@cache
def _load_face(weight: str) -> None:
    QFontDatabase.addApplicationFont(str(fontpkg_spectral.ROOT / "files" / f"{DISPLAY_FACE}-{weight}.ttf"))


def display_font(size: float, *, light: bool = False) -> QFont:
    """The headings' face, at a multiple of the ordinary size."""
    if light:
        _load_face("Regular")  # not translated
    font = QFont(DISPLAY_FACE)
    font.setPointSizeF(QApplication.font().pointSizeF() * size)
    font.setWeight(QFont.Weight.Normal if light else QFont.Weight.DemiBold)
    return font


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colour("base"), colour("window"))
    for name, roles in {
        "base": (role.Base, role.Button, role.ToolTipBase),
        "page": (role.AlternateBase,),
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "quiet": (role.PlaceholderText,),
        "accent": (role.Highlight, role.Accent, role.Link, role.LinkVisited),
        "on_accent": (role.HighlightedText,),
        "line": (role.Mid, role.Dark),
    }.items():
        for one in roles:
            palette.setColor(one, colour(name))
    faded = QColor(colours.quiet)
    faded.setAlpha(150)
    for one in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, one, faded)
    return palette


def styled_application() -> QApplication:
    """Naming the style here is quicker than `setStyle`, for which PySide makes all of QStyle's enums."""
    application = QApplication(["sea-desktop", "-style", _BASE_STYLE])
    application.setProperty("styled", True)
    return application


@cache
def _prepare(application: QApplication) -> None:
    if not application.property("styled"):
        QApplication.setStyle(_BASE_STYLE)
    _load_face("SemiBold")  # not translated
    font = QApplication.font()
    if QFontInfo(font).pixelSize() < _LEAST_BODY_PIXELS:
        font.setPointSizeF(_LEAST_BODY_PIXELS * 72 / QApplication.primaryScreen().logicalDotsPerInch())
        QApplication.setFont(font)


def apply(choice: str = "system") -> None:
    """Use "light", "dark", or whatever the system does."""
    global colours
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    _prepare(application)
    system_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    colours = DARK if choice == "dark" or (choice != "light" and system_dark) else LIGHT
    size = application.font().pointSizeF()
    sizes = {"title": round(size * 1.9), "heading": round(size * 1.45), "label": round(size * 1.2)}
    icons = (resources() / "icons").as_posix().replace('"', r"\"")
    style = _STYLE.format(c=colours, face=DISPLAY_FACE, icons=icons, **sizes)
    if application.styleSheet() != style:
        application.setPalette(_palette())
        application.setStyleSheet(style)


@cache
def _drawn(name: str, ink: str, pixels: int) -> QIcon:
    drawing = emblem_svg(name).replace("currentColor", ink).encode()
    picture = QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(QByteArray(drawing)).render(painter)
    return QIcon(picture)


def icon(name: str, ink: str = "", *, pixels: int = _ICON_PIXELS) -> QIcon:
    """One of our icons. A severity's icon has its own colour."""
    return _drawn(name, getattr(colours, ink or name, colours.text), pixels)


def icon_in(line: QLineEdit, name: str, position: QLineEdit.ActionPosition) -> QAction:
    """A quiet icon at one end of a box, which follows a change of theme."""
    action = line.addAction(icon(name, "quiet"), position)
    action.setProperty("iconName", name)
    action.setProperty("iconInk", "quiet")
    return action


def lead_with(line: QLineEdit, name: str) -> None:
    icon_in(line, name, QLineEdit.ActionPosition.LeadingPosition)


def tint(actions: Iterable[QAction]) -> None:
    for action in actions:
        if name := action.property("iconName"):
            action.setIcon(icon(name, action.property("iconInk") or ""))
