"""What differs between a document and an earlier version of it."""

from sea_desktop.exchange.weighing import weigh_earlier
from sea_desktop.rules.kinds import standing_alone
from sea_desktop.storage.documents import read_document
from sea_desktop.storage.locations import resources
from sea_desktop.storage.packs import lone_context


def test_the_renewal_of_carried_entries_is_not_listed_as_a_change():
    then = read_document(resources() / "sample" / "beatriz-montalvo.sea.json")
    now = standing_alone(then.but(player="Somebody else"), lone_context())
    assert [one.ours for one in weigh_earlier(now, then, lone_context()).differences] == ["Somebody else"]
