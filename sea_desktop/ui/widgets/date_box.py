"""A box for a date that may be left out."""

import datetime

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QWidget

from sea_desktop.words import in_figures, tr

_NO_DATE = QDate(100, 1, 1)  # the earliest that the box can hold


class DateBox(QDateEdit):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCalendarPopup(True)
        self.setMinimumDate(_NO_DATE)
        self.setDisplayFormat(in_figures("yyyy", "MM", "dd"))  # not translated
        self.setKeyboardTracking(False)
        self.setSpecialValueText(tr("No date"))
        self.setAccessibleName(tr("Date"))

    def day(self) -> datetime.date | None:
        date = self.date()
        return None if date == _NO_DATE else datetime.date(date.year(), date.month(), date.day())

    def show_day(self, day: datetime.date | None) -> None:
        if day != self.day():
            self.setDate(QDate(day.year, day.month, day.day) if day else _NO_DATE)
