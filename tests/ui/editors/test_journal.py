"""The journal: writing in it, and what appears in it by itself."""

import datetime

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QTableView

TODAY = datetime.date.today()


def timeline(user):
    return [row if isinstance(row, str) else row.title for row in user.form.timeline.rows]


def with_journal(user, *entries):
    journal = [{"date": date, "reason": words} for date, words in entries]
    user.window.workspace.put("", user.document.with_data({"journal": journal}))


def test_an_entry_has_paragraphs_and_is_kept_from_its_first_letter(ines):
    ines.key("Ctrl+4")
    assert QApplication.focusWidget() is ines.page.text and not ines.document.journal
    ines.type("We sailed")
    ines.key("Return")
    ines.type("<b>It rained.</b>")
    ines.push("New entry", "New entry")
    assert [(entry.date, entry.reason) for entry in ines.document.journal] == [(TODAY, "We sailed\n<b>It rained.</b>")]
    ines.type("We sank")
    assert timeline(ines) == [str(TODAY), "We sank", "We sailed"]


def test_the_newest_entry_is_added_to_and_the_arrows_open_the_others(ines):
    with_journal(ines, ("1668-05-02", "Second"), (None, "Some day"), ("1668-05-01", "First"))
    ines.key("Ctrl+4")
    assert timeline(ines) == ["1668-05-02", "Second", "1668-05-01", "First", "No date", "Some day"]
    ines.type(" day")
    assert ines.document.journal[0].reason == "Second day"
    ines.key("Down", ines.form.timeline)
    assert (ines.page.text.toPlainText(), ines.page.date.text()) == ("First", "1668-05-01")
    spoken = QAccessible.queryAccessibleInterface(ines.form.timeline).child(3)
    assert spoken.text(QAccessible.Text.Name) == "First, 1668-05-01" and spoken.state().selected
    ines.type("1668-06-01", ines.page.date)
    ines.key("Return", ines.page.date)
    assert timeline(ines)[:2] == ["1668-06-01", "First"]
    assert [entry.reason for entry in ines.document.journal] == ["Second day", "Some day", "First"]


def test_a_deleted_entry_comes_back_and_a_search_stays_with_its_hero(ines):
    with_journal(ines, ("1668-05-01", "Calm\nWe met the Count."), ("1668-05-02", "Storm"))
    ines.tab("Journal")
    ines.push("Delete this entry")
    assert ines.page.text.toPlainText() == "Calm\nWe met the Count." and len(ines.document.journal) == 1
    ines.key("Ctrl+Z")
    ines.type("count", ines.page.sought)
    assert timeline(ines) == ["1668-05-01", "Calm"] and len(ines.document.journal) == 2
    ines.new("Hero", "Ana")
    ines.tab("Journal")
    assert (ines.page.sought.text(), ines.page.text.toPlainText(), timeline(ines)) == ("", "", [])


def test_steps_stories_and_advances_appear_by_themselves(launch):
    user = launch()
    user.open("Beatriz Montalvo")
    user.tab("Stories")
    user.push("Step 2 is done", "Step 3 is done", "Step 4 is done", "Finish the Story")
    user.tab("Journal")
    assert timeline(user) == [
        str(TODAY), "Weaponry to 4", "“The Broken Foil” is finished", "Win an invitation to the Salt Exchange ball",
        "No date", "Find the pawnbroker who bought the sword",
    ]  # fmt: skip
    assert not user.document.journal
    user.key("Down", user.form.timeline)
    user.push("Show it")
    assert user.window.editor.tab.title == "Ledger"


def test_awards_and_purchases_appear_and_can_be_written_about(launch):
    user = launch()
    user.open("Renaud de Sorel")
    user.tab("Journal")
    assert timeline(user) == ["2026-01-17", "Feint (Fencing) to 2", "+6 Experience"]
    for _ in range(2):
        user.key("Down", user.form.timeline)
    assert "The affair at the toll bridge" in user.drawn(user.form.main)
    user.key("Return", user.form.timeline)
    user.type("I fell in.")
    assert [(str(entry.date), entry.reason) for entry in user.document.journal] == [("2026-01-17", "I fell in.")]


def test_a_date_can_be_rubbed_out_typed_afresh_or_chosen_from_the_calendar(ines):
    with_journal(ines, ("1668-05-01", "First"))
    ines.key("Ctrl+4")
    box = ines.page.date

    def kept():
        return ines.document.journal[0].date

    ines.type("soon", box)
    ines.key("Return", box)
    assert (box.text(), kept()) == ("1668-05-01", datetime.date(1668, 5, 1))
    ines.key("Ctrl+A", box)
    ines.key("Backspace", box)
    assert kept() is None
    ines.type("1668-12-30", box)
    assert kept() == datetime.date(1668, 12, 30)
    box.calendar.trigger()
    days = QApplication.activePopupWidget().findChild(QTableView)
    ines.key("Right", days)
    ines.key("Return", days)
    assert (box.text(), kept()) == ("1668-12-31", datetime.date(1668, 12, 31))
