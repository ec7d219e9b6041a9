from tests.support import codes
from tests.ui.test_build_a_hero import pdf_text
from tests.ui.test_window import titles


def foe(user, kind, name, strength):
    user.new(kind, name)
    user.type(str(strength), user.form.strength)


def deal(user, type, *names):
    user.tab("Schemes")
    user.press("Spend")
    user.choose(user.dialog.form.type, type)
    for name in names:
        user.cell(user.dialog.form.table, name)
    user.ok()


def test_an_evening_is_prepared_and_printed_with_one_action(ines, tmp_path):
    user = ines
    for name, strength in (("Watch", 6), ("Pikes", 6), ("Rats", 8)):
        foe(user, "Brute Squad", name, strength)
    foe(user, "Villain", "Lieutenant", 7)
    foe(user, "Monster", "Kraken", 12)
    user.tab("Qualities")
    user.take("Fearsome")
    user.take("Winged")
    user.more("Change its name")
    user.answer(None, None, "It can carry off a horse.")
    assert user.sheet.fear == 3

    foe(user, "Villain", "Comte", 7)
    user.type("16", user.form.influence)
    user.tab("Schemes")
    for at, plan in enumerate(("Sink the fleet", "Poison the well")):
        user.press("New Scheme")
        user.enter(user.form.schemes.table, plan)
        user.step(user.form.schemes, at, 1, 3 - 2 * at)
    deal(user, "Hire a Villain", "Lieutenant")
    deal(user, "Hire Brute Squads", "Watch", "Pikes", "Rats")
    deal(user, "Turn a Hero", "Inés del Río")
    assert [entry.amount for entry in user.document.ledger] == [-4, -2, -3]
    assert (user.sheet.villainy, user.sheet.dice) == (14, 8)
    assert user.texts(user.form.organisation) == ["Lieutenant", "Watch", "Pikes", "Rats"]
    user.cell(user.form.schemes, 0, 2)
    assert user.sheet.influence.value == 11

    user.cell(user.form.organisation, "Lieutenant")
    user.tab("Schemes")
    user.press("Spend")
    assert "Comte" not in user.texts(user.dialog.form.table)
    user.key("Escape")

    user.new("Story", "Bread")
    for text in ("Find the pilot", "Reach the light", "Unmask him"):
        user.press("Add a Step")
        user.enter(user.form.steps.table, text)
    user.cell(user.form.heroes, "Inés del Río")
    user.push("Not told")

    user.new("Encounter", "Quay")
    user.press("Add a Consequence")
    user.enter(user.form.consequences.table, "Falling beams")
    user.tab("Cast")
    user.type("3", user.form.copies)
    user.cell(user.form.choices, "Watch", 1)
    user.write(user.form.cast, "Watch 2", 0, "Gate guards")
    user.step(user.form.cast, "Watch 3", 1, 2)
    assert [(s.document.name, s.remaining) for s in user.sheet.cast_sheets()] == [
        ("Watch 1", 6),
        ("Gate guards", 6),
        ("Watch 3", 4),
    ]
    assert user.campaign.get(user.document.cast[0].document).play.wounds == 0
    user.new("Encounter", "Wreck")
    user.tab("Cast")
    user.press("New Brute Squad")
    user.answer("Wreckers", 9)
    assert user.sheet.cast_sheets()[0].remaining == 9

    user.key("Ctrl+Shift+P")
    text = pdf_text(user.export(tmp_path / "gm.pdf"))
    for words in ("Poison the well", "Gate guards", "carry off a horse", "Unmask him", "Falling beams", "Wreckers"):
        assert words in text
    user.key("Ctrl+Shift+P")
    text = pdf_text(user.export(tmp_path / "players.pdf", audience="Players"))
    assert "Find the pilot" in text
    for secret in ("Poison the well", "Reach the light", "Unmask him", "carry off a horse"):
        assert secret not in text


def test_trashing_what_is_used_warns_and_can_be_undone(launch):
    user = launch()
    user.open("Dario Vespa")
    user.key("Delete", user.window.sidebar.form.documents)
    assert (
        "Odile Fauchard" in user.dialog.form.prompt.text() and "Fire on the Salt Quay" in user.dialog.form.prompt.text()
    )
    user.ok()
    user.open("Fire on the Salt Quay")
    assert codes(user.sheet) == {"missing-document"}
    user.key("Ctrl+Z")
    assert not codes(user.window.workspace.derived.sheet("sample-quay"))


def test_squads_split_and_merge(launch, folder):
    user = launch(folder, "brute-squad-2e")
    user.tab("Squad")
    user.press("Split")
    user.answer(3)
    assert user.document.strength == 5 and len(titles(user)) == 2
    user.press("Merge")
    user.ok()
    assert user.document.strength == 8 and titles(user) == ["Harbour Watch"]


def test_a_monster_changes_form_and_back_without_loss(launch, folder):
    user = launch(folder, "monster-2e")
    user.push("Tentacle 2: Destroyed")
    assert [track.full for track in user.sheet.tentacles] == [False, True]
    user.choose(user.form.shape, "Once human")
    user.tab("Advantages")
    user.take("Hard to Kill")
    before = user.document
    user.tab("Monster")
    for form in ("Monster Squad", "Inhuman beast", "Once human"):
        user.choose(user.form.shape, form)
    assert user.document == before and user.sheet.wounds.tiers == 5


def test_wounds_are_marked_on_the_boxes(launch, folder):
    user = launch(folder, "villain-2e")
    user.push("Wounds 7", "+ Wound")
    assert (user.document.play.wounds, user.document.play.dramatic_wounds, user.document.strength) == (7, 1, 7)


def test_steps_are_replaced_and_an_episode_splits_into_parts(launch, folder):
    user = launch(folder, "story")
    user.row_menu(user.form.steps, "Reach the lighthouse", "Strike it out and replace")
    user.enter(user.form.steps.table, "Row out by night")
    assert user.sheet.next_text == "Row out by night"
    user.press("Split into Parts")
    assert titles(user) == ["Bread and Powder, Part 1", "Bread and Powder, Part 2"]
    assert user.document.length == 2


def test_the_board_shows_every_open_story_and_completes_steps(launch):
    user = launch()
    user.key("Ctrl+B")
    assert {"The Price of Salt", "The Broken Foil", "The Mistress of the Exchange"} <= set(
        user.texts(user.form.listing)
    )
    user.cell(user.form.listing, "The Mistress of the Exchange", 1)
    assert "Win over a clerk of the Exchange" in user.texts(user.form.listing, 1)
    user.open("Beatriz Montalvo")
    assert [line.text for line in user.sheet.season_stories] == ["Win over a clerk of the Exchange"]
