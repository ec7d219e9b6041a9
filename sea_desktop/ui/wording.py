"""How the window words a time, and a handful of names."""

import datetime
from collections.abc import Collection

from PySide6.QtCore import QDate, QLocale

from sea_desktop.words import day, listed, tr_as

_MOST_NAMED = 3


def date_and_time(when: datetime.datetime, *, seconds: bool = False) -> str:
    """In the user's time zone."""
    local = when.astimezone()
    return f"{day(local.date())} {local.strftime('%H:%M:%S' if seconds else '%H:%M')}"


def _day(date: datetime.date, pattern: str) -> str:
    return QLocale().toString(QDate(date.year, date.month, date.day), pattern)


def short_day(date: datetime.date) -> str:
    """The day of this year, or the month of another."""
    this_year = date.year == datetime.date.today().year
    return _day(date, tr_as("a Qt date format", "d MMM") if this_year else tr_as("a Qt date format", "MMM yyyy"))


def long_day(date: datetime.date) -> str:
    this_year = date.year == datetime.date.today().year
    pattern = tr_as("a Qt date format", "dddd d MMMM") if this_year else tr_as("a Qt date format", "d MMMM yyyy")
    return _day(date, pattern)


def few_named(names: Collection[str]) -> str:
    """The names in a list. It is empty if there are so many that they are better counted."""
    return listed(names) if len(names) <= _MOST_NAMED else ""
