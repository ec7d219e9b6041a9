"""A message that floats over the foot of the window until the next click, which passes through it."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from sea_desktop.storage.files import as_text
from sea_desktop.ui.canvas.layout import Ground
from sea_desktop.ui.canvas.node import Box, Brush
from sea_desktop.ui.canvas.text import Words
from sea_desktop.ui.widgets.cell_painting import scaled

_LEAST_MS, _MS_A_LETTER, _MOST_MS = 4000, 70, 45_000
_WIDEST, _ABOVE_THE_FOOT = 620, 54
_ACROSS, _DOWN = 16, 9


class Toast(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.dismiss)
        self.hide()

    def say(self, message: str) -> None:
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # their enums are slow to make

        message = as_text(message)
        self.setText(message)
        self.place()
        self.setVisible(bool(message))
        self.raise_()
        if handle := self.window().windowHandle():
            handle.installEventFilter(self)
        self.timer.start(min(_MOST_MS, _LEAST_MS + _MS_A_LETTER * len(message)))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, message))

    def dismiss(self) -> None:
        self.hide()
        self.clear()
        if handle := self.window().windowHandle():
            handle.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.dismiss()
        return False

    def _words(self) -> Words:
        return Words(self.text(), ink="page")

    def place(self) -> None:
        window, words = self.window(), self._words()
        width = min(words.natural_width() + 2 * _ACROSS, scaled(_WIDEST), window.width() - 2 * _ACROSS)
        height = words.height(width - 2 * _ACROSS) + 2 * _DOWN
        top = max(0, window.height() - height - _ABOVE_THE_FOOT)
        self.setGeometry((window.width() - width) // 2, top, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = Box(0, 0, self.width(), self.height())
        with QPainter(self) as painter:
            brush = Brush(painter)
            Ground("text", None).paint(brush, box)
            self._words().paint(brush, box.inside(_ACROSS, _DOWN))
