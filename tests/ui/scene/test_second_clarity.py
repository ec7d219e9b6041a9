"""The second edition's runner hides no answer, key or cost from the Game Master."""

import pytest

from sea_desktop.ui.canvas.text import Words
from sea_desktop.ui.scene.bar import letters_of
from tests.ui.scene.second import BEATRIZ, DARIO, GATE, LIESL, LOFT, TAM, duel, on_the_quay, prepared

GUARDS = {"document": "sample-guards", "name": GATE}
BEAMS = {"text": "Beams", "cost": 2, "hurts": "one_hero"}


def called(table, heroes, dario):
    table.line(heroes)
    table.line(f"dario {dario}")
    return table


def cut_tiles(table):
    """Every name must be whole, and all of a tile that has numbers."""

    def is_cut(button):
        node = button.node
        has_numbers = node.look == "tile" and any(map(str.isdecimal, node.value))
        if has_numbers and button.width() < node.natural_width():
            return True
        texts = (node.name, node.value if has_numbers else "")
        return button.width() <= max(Words(text).natural_width() for text in texts)

    tiles = [one for one in table.page.band.buttons.values() if one.node.look in ("tile", "outline", "spent")]
    assert any(map(str.isdecimal, "".join(one.node.value for one in tiles)))
    return [one.node.name for one in tiles if is_cut(one)]


def card(table):
    return table.user.drawn(table.page.pane.block)


def test_a_blow_can_be_parried_when_a_time_limit_falls_due_with_it(launch):
    table = prepared(launch, cast=["sample-dario"], consequences=[{"text": "Fire", "cost": 1, "time_limit": 3}])
    called(table, "0 0 3", 1).keys("w")
    assert table.band[:2] == ["Tam hits Dario for 2", "“Fire” happens."]
    table.keys("p")
    assert table.hurt(DARIO) == (0, 0) and table.band[0] == "“Fire” happens."


def test_a_person_keeps_one_letter_and_no_other_letter_acts_in_a_question(launch):
    table = prepared(launch, cast=["sample-dario"])
    table.line("dario 5")
    table.keys("b")  # and not his Bash
    assert "Roll for Beatriz" in table.band
    table.user.key("Esc")
    table.line("5 2 2")
    table.keys("si")
    before = table.scene
    table.keys("fsxg")
    assert table.scene == before
    table.keys("l")
    assert (table.hurt(LIESL), table.hurt(BEATRIZ), table.who(BEATRIZ).raises) == ((3, 0), (0, 0), 5)


def test_murder_keeps_its_letter_and_names_its_danger_point(launch):
    table = called(prepared(launch, cast=["sample-dario"]), "4 0 0", 4)
    table.click(f"{TAM}: Dramatic Wound 4")
    table.keys("s")
    table.row_menu(DARIO, "Act now")
    assert "Murder Tam, All Raises, 1 Danger Point" in table.band
    table.keys("m")
    assert table.who(TAM).murder_by == table.id(DARIO)


def test_nothing_but_keeping_the_roll_is_offered_while_the_dice_are_out(launch):
    table = prepared(launch, cast=["sample-dario"])
    before = table.scene.gm_points
    table.click("+2 dice", within=table.page.pane)
    table.user.key("Return")
    assert not any("Roll the opposition" in one or "Just type" in one for one in table.band)
    table.keys("rk")
    assert table.scene.gm_points == before - 1 and table.who(DARIO).rolled


def test_paying_has_a_key_and_shows_what_pressure_adds(launch):
    table = called(prepared(launch, cast=["sample-dario"], consequences=[BEAMS]), "0 4 0", 1)
    table.click(DARIO)
    table.click("Pressure all", within=table.page.pane)
    table.write("flee")
    assert "Pay for Beams, Liesl pays 2 for 1" in table.user.drawn(table.page.canvas)
    table.keys("g")
    assert (table.who(LIESL).raises, table.scene.stakes[0].paid) == (2, 1)


def test_tiles_name_the_points_that_they_cost(launch):
    table = called(prepared(launch, cast=["sample-dario", GUARDS]), "2 0 0", 0)
    table.click(f"{BEATRIZ}: Dramatic Wound 4")
    assert "Lunge, Deal 5, all Raises, 1 Hero Point" in table.band
    table.keys("l")
    assert f"{GATE}, Guards, 1 Danger Point" in table.band


def test_a_shot_at_a_squad_promises_no_dramatic_wound_and_its_card_follows_its_strength(launch):
    table = called(prepared(launch, cast=["sample-dario", GUARDS]), "0 7 0", 0)
    assert "Shoot, +1 Dramatic" in table.band
    height = table.page.band.height()
    table.click(GATE, "Shoot")
    assert not any("Dramatic" in one for one in table.band) and table.page.band.height() == height
    table.keys("3")
    assert "5" in card(table) and not {"8", "Influence"} & set(card(table))


def test_squads_spread_over_the_heroes_and_keep_to_them(launch):
    table = on_the_quay(launch)
    table.click("Bring in")
    called(table, "0 0 0", 0)
    squads, heroes = (GATE, LOFT, "Wharf Rats"), [table.id(name) for name in (BEATRIZ, LIESL, TAM)]
    assert [table.page.shown.target_of(table.id(name)) for name in squads] == heroes
    table.keys("qqq")
    assert [table.who(name).target for name in squads] == heroes


@pytest.mark.parametrize("width", [1100, 1366])
def test_no_name_or_number_on_a_tile_is_cut_and_the_band_keeps_its_height(launch, width):
    table = prepared(launch, cast=["sample-dario", GUARDS, {**GUARDS, "name": LOFT}])
    table.user.window.resize(width, 740)
    called(table, "6 2 0", 7).click(f"{TAM}: Dramatic Wound 4")
    height = table.page.band.height()
    for key in "sptf":
        table.keys(key)
        assert table.page.band.height() == height
        assert not cut_tiles(table)
    table.row_menu(LIESL, "Act now")
    table.keys("s1")
    assert table.band[0] == "Liesl shoots Dario for 1" and not cut_tiles(table)


def test_a_consequence_shows_both_its_wounds_and_its_time_limit(launch):
    table = prepared(launch, consequences=[{**BEAMS, "hurts": "every_hero", "time_limit": 2}])
    assert {"2 Wounds to every Hero", "Time Limit 2"} <= set(table.user.drawn(table.page.canvas))


def test_the_side_card_follows_the_turn_unless_someone_is_picked(launch):
    table = duel(launch)
    table.line("beatriz 5 dario 4")
    assert f"Open the sheet of {BEATRIZ}" in card(table)
    table.click(DARIO)
    assert f"Open the sheet of {DARIO}" in card(table)
    table.keys("sp")
    assert f"Open the sheet of {BEATRIZ}" in card(table)


def test_who_takes_a_consequence_is_asked_before_the_round_ends(launch):
    table = prepared(launch, consequences=[BEAMS])
    table.click(f"{LIESL}: Dramatic Wound 5")
    table.line("0 0 0")
    assert not any("Every Consequence falls on Liesl" in line for line in table.scene.log)
    table.keys("r")
    assert table.scene.round == 1 and "Who takes 2 Wounds?" in table.band
    table.keys("t")
    assert table.scene.round == 2 and table.hurt(TAM) == (2, 0)


def test_tiles_that_do_not_fit_are_under_more(launch):
    table = called(prepared(launch, cast=["sample-dario"]), "0 0 0", 5)
    table.click(f"{TAM}: Dramatic Wound 4")
    while "More" not in table.band and table.user.window.width() > 1000:
        table.user.window.resize(table.user.window.width() - 40, 740)
        table.user.settle()
    table.click("More", within=table.page.band)
    table.choose("Veronica")
    assert table.who(DARIO).raises == 4


def test_a_squad_that_has_yet_to_attack_counts_what_a_feint_adds(launch):
    table = prepared(launch, heroes=["sample-beatriz"], cast=["sample-dario", GUARDS])
    strength = table.page.stage().strength_left(table.id(GATE))
    called(table, "0", 1).keys("f")
    table.top("Next Round")
    assert any(f", {strength + 1} Wounds to Beatriz" in text for text in table.band)


def test_no_tiles_key_has_an_accent():
    assert letters_of("Cięcie") == list("CICIE") and letters_of("Иван") == list("ИВАН")
