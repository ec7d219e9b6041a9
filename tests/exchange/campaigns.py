"""A small campaign with homebrew, a portrait and a secret in every place that can hold one."""

import io
import zipfile

from PIL import Image

from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.portraits import add_portrait
from tests.support import example, make


def secretive_campaign(folder):
    campaign = Campaign.create(folder, "Salt")
    picture = io.BytesIO()
    Image.new("RGB", (40, 50), "teal").save(picture, "PNG")
    hero = example("hero-2e", id="hero", name="../Zoë", gm_notes="SECRET", tags=["SECRET"], plot="SECRET")
    hero = hero.but(virtue="The Gull", portrait=add_portrait(folder, picture.getvalue(), "face.png"))
    gull = {"sort": "virtue", "name": "The Gull", "reminder": "Find land.", "note": "An omen of the coast."}
    steps = [{"text": "Sail", "done": True}, "Land", "SECRET"]
    documents = [
        hero,
        make("pack", id="ours", name="Ours", gm_notes="SECRET", entries=[gull]),
        make("pack", id="SECRET", name="SECRET"),
        make("story", id="story", name="Voyage", goal="SECRET", steps=steps, heroes=["hero"]),
        make("story", id="other", name="SECRET"),
        make("villain", id="villain", name="Comte", lair="SECRET"),
    ]
    settings = campaign.settings
    changed = settings.but(gm_notes="SECRET", packs_off=["SECRET"], house_rules={"skill_points": 12})
    campaign.edit({d.id: (None, d) for d in documents} | {settings.id: (settings, changed)})
    campaign.save()
    return campaign


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def mangled(data, rng):
    """The bytes with a few runs cut out, overwritten or put in."""
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1)
        new = rng.choice([b"", b'"', b"\n", b",", b";", b"\0", b"-1", b"9999", b"[", b"null", rng.randbytes(2)])
        data[at : at + rng.choice([0, len(new), len(new), 9])] = new
    return bytes(data)
