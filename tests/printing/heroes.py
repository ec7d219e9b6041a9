"""Heroes who use most of the sheet."""

from tests.support import example

STORY = {
    "name": "The Salt Ledger",
    "goal": "I read my father’s accounts aloud before the harbour court.",
    "reward": {"type": "skill", "name": "Athletics"},
    "steps": [
        {"text": "Find the clerk who fled.", "done": True},
        {"text": "Bribe the gaoler.", "struck": True},
        "Win her trust.",
    ],
}


def duelist(**changes):
    fields = {
        "player": "Marta",
        "concept": "A privateer’s daughter with a borrowed sword and a long memory",
        "religion": "Vaticine",
        "profession": "Sailing",
        "society": "Los Vagabundos",
        "stories": [STORY],
        "possessions": [{"name": "Rapier", "note": "Her father’s, and too long for her."}, "Spyglass"],
        "journal": [{"date": "2026-03-01", "reason": "We burned the customs house."}],
        "play": {"wounds": 6, "dramatic_wounds": 1, "used": ["hubris"]},
    }
    return example("hero-2e", **fields | changes)


def from_paper(*advantages, **changes):
    """Old Gunnhild, who is Hard to Kill, with more Advantages."""
    totals = example("hero-2e-from-paper").totals
    return example("hero-2e-from-paper", totals=totals.but(advantages=[*totals.advantages, *advantages]), **changes)


def sorcerous_duelist(nation="Vodacce", **changes):
    return from_paper({"name": "Duelist Academy", "choice": "Ambrogia"}, "Sorcery", "Sorcery", nation=nation, **changes)
