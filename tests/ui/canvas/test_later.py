"""What the user touched is painted first. The rest follows by itself, and nothing stale can be pressed."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

Key = Qt.Key


class Seen(QObject):
    """What something says each time that a widget is painted."""

    def __init__(self, widget, look):
        super().__init__(widget)
        self.look, self.said = look, []
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.said.append(self.look())
        return False


def on_advantages(user):
    user.tab("Advantages")
    user.type("Linguist", user.page.search)
    user.settle()
    user.settle()
    return user.page


def verb(page):
    return page.form.verbs.buttons["take"].accessibleName()


def test_the_highlight_is_painted_before_the_pane_follows_it(ines):
    page = on_advantages(ines)
    ines.key("Ctrl+A", page.search)
    ines.key("Backspace", page.search)
    ines.settle()
    before, seen = verb(page), Seen(page.list.viewport(), lambda: verb(page))
    QTest.keyClick(page.search, Key.Key_Down)
    ines.settle()
    assert seen.said[0] == before
    assert verb(page) == f"Take {page.list.current.entry.title}" != before


def test_an_edit_is_painted_before_the_frame_follows_it(ines):
    ines.tab("Skills")
    table = ines.open_findings()
    dots, before = ines.page.dots["Ride"], ines.texts(table)
    seen = Seen(dots, lambda: ines.texts(table))
    QTest.keyClick(dots, "5")
    ines.settle()
    assert seen.said[0] == before != ines.findings()


def test_a_key_that_comes_before_the_pane_has_followed_finds_it_up_to_date(ines):
    page = on_advantages(ines)
    page.list.setFocus()
    for key in (Key.Key_Space, Key.Key_Shift):
        QTest.keyClick(ines.window.windowHandle(), key)
    assert page.form.verbs.buttons["back"].isEnabled()


def test_a_button_that_is_out_of_date_does_not_do_what_it_used_to(ines):
    page = on_advantages(ines)
    take = page.form.verbs.buttons["take"]
    QTest.keyClick(page.list, Key.Key_Space)
    taken = ines.document
    QTest.mouseClick(take, Qt.MouseButton.LeftButton)
    assert ines.document == taken and take.isHidden()


def test_the_tray_follows_an_edit_on_the_sheet(sample):
    before = sample.drawn(sample.page.tray)
    sample.push("Hero Points: one more")
    assert QApplication.focusWidget().parentWidget() is sample.page.canvas
    assert sample.document.tray.log[-1].text in set(sample.drawn(sample.page.tray)) - set(before)
