"""Past each limit, the refusal names it."""

import io
import json

import pytest
from PIL import Image

from sea_desktop.storage.campaign import Campaign
from sea_desktop.storage.documents import from_bytes, read_document
from sea_desktop.storage.errors import Unreadable, Unwritable
from sea_desktop.storage.files import MAX_DOCUMENT_BYTES
from sea_desktop.storage.portraits import shrink
from tests.support import example_data, make


def villain_with(field, text):
    return json.dumps(example_data("villain-2e") | {field: "@"}).replace('"@"', text).encode()


@pytest.mark.parametrize(
    ("field", "text", "refusal"),
    [
        ("strength", "1001", "strength.*1000 or less"),
        ("influence", "1000000001", "influence.*or less"),
        ("strength", "9" * 5000, "far too long"),
        ("strength", "1e999", "not a number"),
        ("deep", "[" * 41 + "]" * 41, "limit of 40 levels"),
        ("deep", "[" * 100_000, "limit of 40 levels"),
    ],
    ids=range(6),
)
def test_numbers_and_nesting(field, text, refusal):
    with pytest.raises(Unreadable, match=refusal):
        from_bytes(villain_with(field, text), "file")


def test_the_limits_themselves_are_allowed():
    assert from_bytes(villain_with("strength", "1000"), "file").strength == 1000
    assert from_bytes(villain_with("deep", "[" * 40 + "]" * 40), "file")


def test_a_document_too_large_is_neither_read_nor_written(tmp_path):
    campaign = Campaign.create(tmp_path, "Voyage")
    with pytest.raises(Unwritable, match="limit of 10 MB"):
        campaign.store.apply({"a": (None, make("story", id="a", notes="x" * MAX_DOCUMENT_BYTES))})
    with (tmp_path / "big.sea.json").open("wb") as file:
        file.truncate(MAX_DOCUMENT_BYTES + 1)
    with pytest.raises(Unreadable, match="limit of 10 MB"):
        read_document(tmp_path / "big.sea.json")


def test_a_picture_too_large_is_refused():
    Image.new("1", (7100, 7100)).save(data := io.BytesIO(), "PNG")
    with pytest.raises(Unreadable, match="limit of 50 megapixels"):
        shrink(data.getvalue(), "file")
