"""A box for a date that may be left out."""

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QWidget

from sea_desktop.words import tr


def date_box(parent: QWidget, no_date: QDate) -> QDateEdit:
    """`no_date` is its earliest, and stands for none."""
    box = QDateEdit(parent)
    box.setCalendarPopup(True)
    box.setMinimumDate(no_date)
    box.setDisplayFormat("yyyy-MM-dd")  # not translated
    box.setKeyboardTracking(False)
    box.setSpecialValueText(tr("No date"))
    box.setAccessibleName(tr("Date"))
    return box
