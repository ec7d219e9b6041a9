"""At 1366 × 768, German and Polish cut no name or label, and break no word."""

from itertools import combinations

import pytest
from PySide6.QtGui import QFontMetrics

from sea_desktop.ui import languages
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.canvas import Canvas
from sea_desktop.ui.canvas.node import Box
from sea_desktop.ui.canvas.text import Words, face_font
from sea_desktop.ui.canvas.widgets import Pressable
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.words import tr
from tests.ui.scene.second import Table
from tests.words.test_languages import called


@pytest.fixture(params=["de", "pl"])
def abroad(request, launch, monkeypatch, qapp):
    monkeypatch.setenv("SEA_DESKTOP_LANGUAGE", "")
    languages.speak(request.param)
    user = launch()
    user.language = request.param
    yield user
    languages.speak("en")


def _words_in(placed):
    for node, box in placed:
        if isinstance(node, Button):
            yield from _words_in(node.parts(box.width, box.height))
        elif isinstance(node, Words):
            yield node, box.width


def drawn_words(user):
    user.settle()
    for canvas in filter(Canvas.isVisible, user.window.editor.findChildren(Canvas)):
        canvas.tree.place(Box(0, 0, canvas.width(), canvas.height()), placed := [])
        yield from _words_in(placed)


def broken(user):
    return {
        word
        for words, width in drawn_words(user)
        if not words.one_line and words.natural_width() > width
        for word in words.spoken().replace("-", " ").replace("/", " ").split()
        if QFontMetrics(face_font(words.face)).horizontalAdvance(word) > width
    }


def whole(user):
    return {words.spoken() for words, width in drawn_words(user) if not words.is_cut(width)}


def run(user, encounter):
    user.open(encounter)
    user.window.form.run.trigger()
    user.settle()


def test_every_page_of_the_sample_has_its_whole_name_and_no_broken_word(abroad):
    window = abroad.window
    for id in {summary.kind: id for id, summary in abroad.campaign.summaries().items()}.values():
        window.show_document(id)
        for tab in list(window.editor.shown_tabs):
            window.editor.show_tab(tab.key)
            assert not broken(abroad), (id, tab.key)
            assert abroad.page.masthead_block().name in whole(abroad), (id, tab.key)


def test_a_scenes_name_and_round_are_whole_and_so_is_a_squads_place_on_its_turn(abroad):
    run(abroad, "Fire on the Salt Quay")
    assert "Fire on the Salt Quay" in whole(abroad)
    assert any(text.endswith(tr("Round {round}", round=1)) for text in whole(abroad))
    abroad.window.form.show_list.trigger()
    assert "Fire on the Salt Quay" in whole(abroad)
    on_its_turn = Words(tr("last"), strong=True).natural_width()
    assert min(width for words, width in drawn_words(abroad) if words.spoken() == tr("last")) >= on_its_turn


def test_a_first_edition_turn_keeps_its_labels_and_its_damage(abroad):
    run(abroad, "The Toll Bridge")
    abroad.push(tr("{label}: {value}", label="Colonel Ulrich Brandt", value=tr("Act now")))
    assert not broken(abroad) and tr("No modifiers") in whole(abroad)
    shown = [button.geometry() for button in abroad.page.band.buttons.values()]
    assert not [pair for pair in combinations(shown, 2) if pair[0].intersects(pair[1])]
    abroad.window.form.show_list.trigger()
    assert {"Renaud de Sorel", "Corporal Mauser"} <= whole(abroad)
    assert not [
        words.spoken() for words, width in drawn_words(abroad) if "k2" in words.spoken() and words.is_cut(width)
    ]


def test_the_hint_of_a_roll_is_whole(abroad):
    abroad.open("Beatriz Montalvo")
    abroad.window.editor.show_tab(TabKey.SHEET)
    abroad.push(called("Finesse", abroad.language), called("Weaponry", abroad.language))
    abroad.key("Return", abroad.page.cup.faces)
    assert tr("Click a die to reroll") in whole(abroad)


def test_the_first_wound_moves_no_button(abroad):
    abroad.open("Beatriz Montalvo")
    abroad.window.editor.show_tab(TabKey.SHEET)
    abroad.settle()
    wound = next(one for one in abroad.page.findChildren(Pressable) if one.node.inner.spoken() == tr("+ Wound"))
    before = wound.geometry()
    abroad.click(wound)
    assert abroad.sheet.death_spiral.marked == 1 and wound.geometry() == before


def test_pending_wounds_and_the_traits_at_the_side_are_whole_beside_the_list(abroad):
    run(abroad, "Fire on the Salt Quay")
    Table(abroad).line("5 2 1")
    abroad.click(abroad.page.band.buttons[False, 0])  # a Slash for 3
    abroad.window.form.show_list.trigger()
    assert tr("{wounds} pending", wounds=3) in whole(abroad)
    assert any(text.startswith(called("Finesse", abroad.language)) for text in whole(abroad))


def test_the_longest_skill_is_whole_when_it_is_chosen(abroad):
    abroad.open("Beatriz Montalvo")
    abroad.window.editor.show_tab(TabKey.SHEET)
    title = max((rank.title for rank in abroad.sheet.now.skills.values()), key=len)
    abroad.push(title)
    assert not [words for words, width in drawn_words(abroad) if words.spoken() == title and words.is_cut(width)]
