"""What is drawn works by keyboard, and tells a screen reader its name, state and value."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QVBoxLayout, QWidget

from sea_desktop.rules.summary.stat_block import Track
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.folding import Fold, Folding, Screenful
from sea_desktop.ui.canvas.layout import Around, Embedded, FirstToFit, Gap, Grid, Stack, squeezed
from sea_desktop.ui.canvas.node import Box
from sea_desktop.ui.canvas.shapes import Die, Ranks
from sea_desktop.ui.canvas.text import Run, Words, line_step
from sea_desktop.ui.canvas.widgets import Label
from sea_desktop.ui.canvas.wounds import Spiral

NAME, DESCRIPTION = QAccessible.Text.Name, QAccessible.Text.Description
Key = Qt.Key


@pytest.fixture
def canvas(qtbot):
    qtbot.addWidget(window := QWidget())
    QVBoxLayout(window).addWidget(canvas := Canvas())
    window.resize(400, 400)
    window.show()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    yield canvas


def spoken(widget):
    return QAccessible.queryAccessibleInterface(widget)


def after(*keys):
    """The name of what has the focus after each key."""
    names = []
    for key in keys:
        QTest.keyClick(QApplication.focusWidget(), key)
        names.append(spoken(QApplication.focusWidget()).text(NAME))
    return names


def grid(press, chosen=""):
    return Grid(
        *(Button(name, lambda name=name: press(name), checked=name == chosen, group=1) for name in "ABCD"), columns=2
    )


def test_tab_stops_once_in_a_group_and_arrows_do_the_rest(canvas):
    pressed, box = [], QLineEdit(canvas, accessibleName="Box")
    canvas.show_tree(Stack(Button("First", print), grid(pressed.append, "C"), Button("Off", None), Embedded(box)))
    canvas.buttons["First"].setFocus()
    assert after(Key.Key_Tab, Key.Key_Tab, Key.Key_Backtab) == ["C", "Box", "C"]
    assert after(Key.Key_Right, Key.Key_Return, Key.Key_Up, Key.Key_Left, Key.Key_Space) == list("DDBAA")
    assert pressed == ["D", "A"]


def test_tab_leaves_a_group_from_any_member(canvas):
    canvas.show_tree(Stack(Button("First", print), grid(print, "C"), Button("Last", print)))
    canvas.buttons["A"].setFocus()
    assert after(Key.Key_Tab) == ["Last"]
    canvas.buttons["D"].setFocus()
    assert after(Key.Key_Backtab) == ["First"]


def test_the_focus_outlasts_a_change_of_name_and_goes_to_a_neighbour_when_its_button_does(canvas):
    def show(roll):
        canvas.show_tree(
            Stack(Button("Far", print), Gap(100), Button("Near", print), roll and Button(roll, print, key=1))
        )

    show("Roll 3 dice")
    canvas.buttons[1].setFocus()
    show("Roll 4 dice")
    assert spoken(QApplication.focusWidget()).text(NAME) == "Roll 4 dice"
    show(None)
    assert spoken(QApplication.focusWidget()).text(NAME) == "Near"


def test_a_button_has_a_name_a_value_and_a_state(canvas):
    pressed = []
    aim = Button(Ranks(3), lambda: pressed.append("Aim"), checked=True, name="Aim", value="3", tip="Shooting", key=1)
    canvas.show_tree(Stack(aim, Button("Hide", print, checked=False), Button("Heal", None)))
    aim, hide, heal = (spoken(canvas.buttons[key]) for key in (1, "Hide", "Heal"))
    assert (aim.text(NAME), aim.text(DESCRIPTION), aim.role()) == ("Aim, 3", "Shooting", QAccessible.Role.CheckBox)
    assert [bool(one.state().checked) for one in (aim, hide)] == [True, False]
    assert heal.state().disabled and heal.role() == QAccessible.Role.Button and not hide.state().disabled


def test_a_screen_reader_presses_a_switch(canvas, qtbot):
    pressed = []
    canvas.show_tree(grid(pressed.append))
    actions = spoken(canvas.buttons["B"]).actionInterface()
    actions.doAction(actions.actionNames()[0])
    qtbot.waitUntil(lambda: pressed == ["B"], timeout=1000)


def test_words_and_dice_are_read_whole_and_decoration_is_not_read(canvas):
    long = "<b>word</b> " * 60
    canvas.show_tree(Stack(Words(long, one_line=True), Die(7), Ranks(2), Words(Run("Raise", explained="A set of 10"))))
    labels = [spoken(label) for label in canvas.findChildren(Label)]
    assert [one.text(NAME) for one in labels] == [long, "7", "Raise"] and labels[2].text(DESCRIPTION) == "A set of 10"


def test_each_box_of_the_spiral_is_named_and_marks_up_to_itself(canvas):
    marks = []
    canvas.show_tree(Spiral(Track("Wounds", 4, 4, True, 2, 0), lambda *counts: marks.append(counts)))
    boxes = {spoken(button).text(NAME): button for button in canvas.buttons.values()}
    assert len(boxes) == 20 and [name for name in boxes if spoken(boxes[name]).state().checked] == [
        "Wounds 1",
        "Wounds 2",
    ]
    for name in ("Wounds 6", "Wounds 2", "Dramatic Wound 2"):
        QTest.keyClick(boxes[name], Key.Key_Space)
    assert marks == [(6, 1), (1, 0), (2, 2)]


@pytest.mark.parametrize(
    ("room", "shown"),
    [
        (39, ["whole 1", "whole 2", "extra"]),  # it must scroll anyway
        (40, ["short 1", "short 2"]),
        (70, ["short 1", "whole 2"]),
        (130, ["whole 1", "whole 2", "extra"]),
    ],
)
def test_a_column_unfolds_as_far_as_there_is_room(qapp, room, shown):
    def row(name, height):
        return Around(Words(name), least_height=height)

    rows = Fold(row("whole 1", 50), row("short 1", 20), turn=1), Fold(row("whole 2", 50), row("short 2", 20))
    column = Folding(*rows, Fold(row("extra", 30), turn=2), gap=0)
    page, placed = Screenful(column, [column], lambda: room), []
    page.place(Box(0, 0, 200, max(room, page.height(200))), placed)
    assert [node.spoken() for node, _ in placed] == shown


@pytest.mark.parametrize("text", ["Inés", "שלום", "Inés\nשלום"])
def test_text_is_drawn_inside_its_box_whichever_way_it_runs(canvas, text):
    canvas.show_tree(Stack(Words(text)))
    picture = canvas.findChild(Label).grab().toImage()
    last_line = range(picture.height() - line_step("body"), picture.height())
    assert len({picture.pixel(x, y) for x in range(picture.width()) for y in last_line}) > 1


def test_the_widest_give_way_first():
    assert squeezed([90, 200, 160], 330) == [90, 120, 120]
    assert squeezed([90, 200], 400) == [90, 200] and squeezed([90, 200], 100) == [50, 50]


def test_the_first_form_that_fits_is_shown_or_else_the_last(canvas):
    long, short = Words("A long way to say it"), Words("Briefly")
    for width, shown in ((long.natural_width(), long), (long.natural_width() - 1, short), (5, short)):
        FirstToFit(long, short).place(Box(0, 0, width, 20), placed := [])
        assert [node for node, _ in placed] == [shown]
