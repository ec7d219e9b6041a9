"""A widget that has been given no place lies in its parent's corner, over whatever is there."""

from PySide6.QtWidgets import QLayout, QWidget

from sea_desktop.rules.kinds import KINDS
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.layout import Embedded
from sea_desktop.ui.canvas.node import Box
from sea_desktop.ui.canvas.widgets import Label, Pressable


def _shown_in(parent):
    return [one for one in parent.children() if isinstance(one, QWidget) and one.isVisible() and not one.isWindow()]


def astray(editor):
    page = editor.page
    found = [one for one in _shown_in(page) if all(layout.indexOf(one) < 0 for layout in page.findChildren(QLayout))]
    for canvas in filter(Canvas.isVisible, editor.findChildren(Canvas)):
        canvas.tree.place(Box(0, 0, canvas.width(), canvas.height()), placed := [])
        embedded = [node.widget for node, _ in placed if isinstance(node, Embedded)]
        found += [one for one in _shown_in(canvas) if not isinstance(one, Label | Pressable) and one not in embedded]
    return [f"{type(page).__name__}: {one.accessibleName() or type(one).__name__}" for one in found]


def test_on_no_page_of_a_blank_document(user):
    window, found = user.window, []
    blanks = [kind.new("", "Blank").but(id=f"blank-{at}") for at, kind in enumerate(KINDS.values())]
    window.workspace.put("", *(blank for blank in blanks if blank.kind != "campaign"))
    for id in user.campaign.summaries():
        window.show_document(id)
        for tab in list(window.editor.shown_tabs):
            window.editor.show_tab(tab.key)
            user.settle()
            found += astray(window.editor)
    assert found == []
