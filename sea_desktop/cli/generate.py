"""`generate`."""

import sys
from argparse import Namespace
from random import Random

from sea_desktop.rules.common.chance import new_id
from sea_desktop.rules.common.model import as_key
from sea_desktop.rules.common.text import listed
from sea_desktop.rules.generators import GENERATORS, can_finish, finish
from sea_desktop.rules.kinds import KINDS, standing_alone
from sea_desktop.storage.documents import to_bytes
from sea_desktop.storage.files import write_atomically
from sea_desktop.storage.lore import load_lore
from sea_desktop.storage.packs import lone_context


def generate(arguments: Namespace) -> int:
    kind = KINDS.get((as_key(arguments.kind), arguments.edition))
    if kind is None or not can_finish(kind):
        others = listed([name for name, edition in GENERATORS if edition == arguments.edition], "or")
        advice = f"Choose {others}." if others else "Choose another edition."
        message = f"There is no generator for “{arguments.kind}” in edition {arguments.edition}. {advice}"
        print(f"sea-desktop: {message}", file=sys.stderr)
        return 2
    # The kind and tier are part of the seed, so that documents made with one number have different ids.
    seed = None if arguments.seed is None else f"{kind.name} {kind.edition} {arguments.tier} {arguments.seed}"
    rng, context = Random(seed), lone_context()
    document = finish(kind.new(new_id(rng)), context, load_lore(), rng, tier=arguments.tier)
    write_atomically(arguments.output, to_bytes(standing_alone(document, context)))
    return 0
