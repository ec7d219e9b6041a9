"""Unknown keys and the reasons for waivers are looked for in everything that can be handed to a player."""

import json

import pytest

from sea_desktop.cli.main import main
from sea_desktop.exchange.sharing import character_file, player_files
from sea_desktop.rules.kinds import derive, derive_for
from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.documents import from_bytes
from tests.exchange.campaigns import members
from tests.printing.test_packs_and_secrets import everything_in
from tests.support import codes, make, sheet_of

HIDDEN = {"SECRET_key": "SECRET"}
EFFECT = {"type": "hero_points", "amount": 1, **HIDDEN}
PACK = {
    "entries": [
        {"sort": "advantage", "name": "Gull's Luck", "cost": 1, "effects": [EFFECT], **HIDDEN},
        {"sort": "dueling_style", "name": "Tide", "stances": [{"name": "Ebb", **HIDDEN}]},
        {"sort": "relic", "name": "Lamp", **HIDDEN},
    ],
    "corrections": [
        {"sort": "advantage", "name": "Large", "changes": {"cost": 2, "effects": [EFFECT], **HIDDEN}, **HIDDEN},
        {"sort": "relic", "name": "Lamp", "changes": HIDDEN},
        {"sort": "advantage", "name": "Small", "changes": {"cost": "SECRET"}},
    ],
}
HERO = {
    "totals": {
        "skills": {"Aim": 6},
        "advantages": ["Gull's Luck", "Large", "Own", "Old", {"name": "Duelist Academy", "choice": "Tide"}],
    },
    "one_offs": [{"sort": "advantage", "name": "Own", "effects": [EFFECT], **HIDDEN}],
    "carried": [{"sort": "advantage", "name": "Old", "effects": [EFFECT], **HIDDEN}],
    "wordings": [{"sort": "advantage", "name": "Large", "page": "12", "note": "SECRET"}],
    "waivers": [
        {"code": "skill-cap", "item": "Aim", "reason": "SECRET", "extent": 1, **HIDDEN},
        {"code": "unknown-key", "item": "SECRET_key"},
    ],
    **HIDDEN,
}


@pytest.fixture
def campaign(tmp_path):
    campaign = Campaign.create(tmp_path / "campaign", "Salt")
    documents = [
        make("pack", id="pack", name="Ours", **PACK),
        make("hero", id="hero", name="Zoe", **HERO),
        make("hero", 1, id="first", name="Ann", waivers=[{"code": "no-nation", "reason": "SECRET"}]),
        make("ship", id="ship", name="Gull", waivers=[{"code": "no-origin", "reason": "SECRET"}]),
    ]
    campaign.edit({document.id: (None, document) for document in documents})
    campaign.save()
    return campaign


def file_of(campaign, id):
    return str(campaign.folder / campaign.store.records[id].file)


@pytest.mark.parametrize("id", ["pack", "hero", "first", "ship"])
def test_a_character_file_and_the_command_line(campaign, id, capsys, tmp_path):
    assert b"SECRET" in character_file(campaign.get(id), campaign, for_players=False)
    assert b"SECRET" not in character_file(campaign.get(id), campaign, for_players=True)
    for style in ([], ["--json"]):
        assert main(["show", file_of(campaign, id), "--for-players", *style]) == 0
    assert main(["pdf", file_of(campaign, id), "--for-players", "-o", str(out := tmp_path / "out.pdf")]) == 0
    assert "SECRET" not in "".join([*capsys.readouterr(), everything_in(out.read_bytes())])


def test_the_players_zips(campaign):
    everything = b"".join(data for one in player_files(campaign).values() for data in members(one).values())
    assert b"Lamp" in everything and b"SECRET" not in everything


@pytest.mark.parametrize("id", ["hero", "ship"])
def test_a_foundry_actor(campaign, id, tmp_path):
    out = tmp_path / "out.json"
    assert main(["export", file_of(campaign, id), "--to", "foundry", "--for-players", "-o", str(out)]) == 0
    assert json.loads(out.read_bytes())["flags"] and b"SECRET" not in out.read_bytes()


def test_the_players_copy_has_the_same_rules_and_waivers(campaign):
    hero, context = campaign.get("hero"), campaign.context()
    sent = from_bytes(character_file(hero, campaign, for_players=True), "sent")
    for sheet in (sheet_of(sent), derive_for(hero, context, players=True)):
        assert sheet.hero_points == 1 + 4  # one for each Advantage with the effect
        assert not codes(sheet)
    assert "skill-cap" in codes(sheet_of(sent.but(totals=sent.totals.but(skills={"Aim": 7}))))
    assert "stale-copy" not in codes(derive(sent, context), "advice")
    assert campaign.get("pack").for_players().corrections[0].changes["cost"] == 2
