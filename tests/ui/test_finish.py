"""Keyboard, names for screen readers, contrast, small screens and what is remembered."""

from dataclasses import asdict

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QApplication, QTabBar, QWidget

from sea_desktop.ui import theme


def every_page(user):
    for title in ("Fire on the Salt Quay", "The Toll Bridge"):
        user.open(title)
        user.key("Ctrl+Shift+R")
    user.new("Pack", "Ours")
    seen = set()
    for id in list(user.campaign.summaries()):
        user.window.show_document(id)
        for row in list(user.window.editor.shown_tabs):
            user.window.editor.show_tab(row.key)
            if user.page not in seen:
                seen.add(user.page)
                user.settle()
                yield user.page


def stops(holder):
    return [
        widget
        for widget in holder.findChildren(QWidget)
        if widget.isVisible()
        and widget.isEnabled()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not widget.focusProxy()
    ]


def test_every_page_fits_a_small_screen_and_is_named_and_reached_by_tab_from_the_top_down(launch):
    user = launch()
    for page in every_page(user):
        name, area = type(page).__qualname__, page.parent().parent()
        assert user.window.width() == 1366 and area.horizontalScrollBar().maximum() == 0, name
        wanted = stops(page)
        for widget in wanted:
            assert (
                widget.accessibleName()
                or isinstance(widget, QTabBar)
                or (isinstance(widget, QAbstractButton) and widget.text())
            ), (name, widget)
        user.window.sidebar.setFocus()
        reached = []
        for _ in range(len(wanted) + 30):
            user.window.focusNextChild()
            if (focus := QApplication.focusWidget()) in wanted and focus not in reached:
                reached.append(focus)
        radios = [widget for widget in wanted if getattr(widget, "autoExclusive", bool)()]  # the arrows reach these
        assert set(reached) >= set(wanted) - set(radios), name


def contrast(one, other):
    def light(colour):
        channels = [c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] + 0.05

    return max(light(one), light(other)) / min(light(one), light(other))


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_every_ink_has_enough_contrast(colours):
    named = asdict(colours)
    for ink in ("text", "quiet", "accent", "error", "todo", "advice", "done"):
        for ground in ("window", "page", "base", "selected"):
            assert contrast(named[ink], named[ground]) >= 4.5, (ink, ground)
    assert contrast(colours.on_accent, colours.accent) >= 4.5


def test_one_shortcut_finds_documents_sections_and_commands(launch):
    user, places = launch(), []
    for words in ("odile", "schemes", "duplic"):
        user.key("Ctrl+K")
        user.type(words, user.dialog.form.search)
        user.key("Return")
        places.append((user.document.name, user.window.editor.tab.title))
    assert places[1] == ("Odile Fauchard", "Schemes") and user.document.name == "Odile Fauchard (copy)"


def test_layout_theme_and_print_choices_are_remembered_and_the_theme_never_reaches_paper(launch, tmp_path):
    user = launch()
    user.open("Dario Vespa")
    light = user.export(tmp_path / "light.pdf", style="Cards", paper="US Letter")
    user.menu(user.window.form.theme_menu, "Dark")
    user.window.close()
    user = launch()
    assert theme.colours == theme.DARK
    assert user.export(tmp_path / "dark.pdf") == light
