"""Reading files as people save them."""

import json

import pytest

from sea_desktop.storage.documents import from_bytes, to_bytes
from sea_desktop.storage.errors import Unreadable
from tests.support import example, example_data


@pytest.mark.parametrize("stem", ["hero-2e", "hero-2e-from-paper"])
def test_writing_and_reading_changes_nothing(stem):
    assert from_bytes(to_bytes(example(stem)), stem) == example(stem)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_windows_encodings_and_line_ends(encoding):
    text = json.dumps(example_data("hero-2e"), ensure_ascii=False, indent=2).replace("\n", "\r\n")
    assert from_bytes(text.encode(encoding), "file") == example("hero-2e")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("```json\n{}\n```", "line 1.*backticks"),
        ('{\n// mine\n"format": 1}', "line 2.*comment"),
        ('{"format": 1,\n}', "comma before"),
        ('{"tags": ["a", ]}', "comma before"),
        ("{“format”: 1}", "straight double quotes"),
        ('{"format": "n/a"}', r"reads format 1\.$"),
        ('{"format": 2}', "newer"),
    ],
)
def test_a_common_slip_is_named(text, cause):
    with pytest.raises(Unreadable, match=cause):
        from_bytes(text.encode(), "file")
