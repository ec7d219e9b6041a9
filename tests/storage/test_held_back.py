import json

import pytest

from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.errors import Unwritable
from tests.support import make


def test_a_read_only_document_holds_back_only_the_actions_that_touch_it(tmp_path):
    campaign = Campaign.create(tmp_path, "Ours")
    campaign.edit({id: (None, make("brute_squad", id=id, name=id)) for id in "abc"})
    campaign.save()
    (tmp_path / "a.sea.json").chmod(0o444)

    def on_disk():
        return [json.loads((tmp_path / f"{id}.sea.json").read_bytes()).get("strength", 5) for id in "abc"]

    for action in ("ab", "c"):
        campaign.edit({id: (campaign.get(id), campaign.get(id).but(strength=9)) for id in action})
    with pytest.raises(Unwritable, match=r"a\.sea\.json"):
        campaign.save()
    assert on_disk() == [5, 5, 9] and campaign.unsaved.keys() == {"a", "b"}
    (tmp_path / "a.sea.json").chmod(0o644)
    campaign.save()
    assert on_disk() == [9, 9, 9]
