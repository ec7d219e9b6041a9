"""In another language, a first-edition character has the same numbers, findings and saved choices."""

from random import Random

import pytest

from sea_desktop.rules.generate.prose import GENERATED
from sea_desktop.rules.kinds import finish
from sea_desktop.storage.lore import load_lore
from sea_desktop.storage.packs import lone_context
from sea_desktop.words import speaking
from tests.rules.first.character.test_labels import numbers
from tests.support import make, sheet_of


class Bracketed:
    def gettext(self, message):
        return f"⟦{message}⟧"

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return message if context == GENERATED else self.gettext(message)  # that prose is saved


def generated(kind, seed):
    sheet = sheet_of(finish(make(kind, 1, play={"dramatic_wounds": 3}), lone_context(), load_lore(), Random(seed)))
    topics = [section.topic for section in sheet.stat_block().sections]
    return numbers(sheet), topics, sheet.crippled, sheet.document.choices, sheet.document.weapons


@pytest.mark.parametrize("kind", ["hero", "villain", "henchman"])
def test_only_the_words_change(kind):
    english = [generated(kind, seed) for seed in range(8)]
    with speaking(Bracketed()):
        assert [generated(kind, seed) for seed in range(8)] == english
