"""A box for a date that may be left out. Qt's own jumps between its parts, and so garbles a date that is typed."""

import datetime
import re

from PySide6.QtCore import QDate, QLocale, Qt, Signal
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QLineEdit, QMenu, QToolButton, QToolTip, QWidget, QWidgetAction

from sea_desktop.ui import theme
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import day, in_figures, tr

_YEAR_DIGITS = 4


def typed_day(text: str) -> datetime.date | None:
    """In the language's order or with the year first, parted by any marks. It is None until it is whole."""
    numbers = re.findall("[0-9]+", text)
    if len(numbers) != 3:
        return None
    usual = re.findall("[ymd]", in_figures("y", "m", "d"))
    order = ["y", "m", "d"] if len(numbers[0]) == _YEAR_DIGITS else usual
    parts = dict(zip(order, numbers, strict=False))
    if order[-1:] == ["y"] and len(numbers[-1]) == 2:  # as in 5.6.26
        parts["y"] = str(datetime.date.today().year // 100) + numbers[-1]
    try:
        date = datetime.date(int(parts["y"]), int(parts["m"]), int(parts["d"]))
    except (KeyError, ValueError, OverflowError):
        return None
    return date if len(parts["y"]) == _YEAR_DIGITS else None


def how_to_type_a_day() -> str:
    return tr("Write it like this: {example}", example=day(datetime.date(1668, 3, 25)))


def _calendar() -> QCalendarWidget:
    calendar = QCalendarWidget()
    calendar.setLocale(QLocale())  # or it would keep the language that the window began in
    calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
    calendar.setMinimumSize(scaled(300), scaled(220))
    for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):  # Qt's red is not one of our inks
        calendar.setWeekdayTextFormat(weekend, QTextCharFormat())
    for name, icon in (("qt_calendar_prevmonth", "back"), ("qt_calendar_nextmonth", "forward")):
        for button in calendar.findChildren(QToolButton, name):
            button.setIcon(theme.icon(icon, "on_accent"))
    return calendar


class DateBox(QLineEdit):
    changed = Signal()  # by the user

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, placeholderText=tr("No date"))
        self.day: datetime.date | None = None
        self.setAccessibleName(tr("Date"))
        self.setToolTip(how_to_type_a_day())
        self.calendar = theme.icon_in(self, "calendar", QLineEdit.ActionPosition.TrailingPosition)
        self.calendar.setText(tr("Choose from a calendar"))
        self.calendar.triggered.connect(self._open_calendar)
        self.textEdited.connect(self._typed)
        self.editingFinished.connect(self._finished)

    def show_day(self, date: datetime.date | None) -> None:
        if date != self.day:
            self.day = date
            self.setText(day(date))

    def _take(self, date: datetime.date | None) -> None:
        if date != self.day:
            self.day = date
            self.changed.emit()

    def _typed(self, text: str) -> None:
        """While it is half-typed, the last whole date stands."""
        if (date := typed_day(text)) or not text.strip():
            self._take(date)

    def _finished(self) -> None:
        if self.text().strip() and not typed_day(self.text()):
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), how_to_type_a_day(), self)
        self.setText(day(self.day))

    def _open_calendar(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        calendar, holder = _calendar(), QWidgetAction(menu)
        if self.day:
            calendar.setSelectedDate(QDate(self.day.year, self.day.month, self.day.day))

        def choose(date: QDate) -> None:
            menu.close()
            self._take(datetime.date(date.year(), date.month(), date.day()))
            self.setText(day(self.day))

        calendar.clicked.connect(choose)
        calendar.activated.connect(choose)
        holder.setDefaultWidget(calendar)
        menu.addAction(holder)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        calendar.setFocus()
