"""What is a mention, and what stays as it was typed."""

import pytest

from sea_desktop.rules.base.text import fold
from sea_desktop.rules.links.mentions import as_read, names_in, renamed, with_mentions_of

KNOWN = {"mother quill", "rene", "guard [left]"}


def known(name):
    return fold(name) in KNOWN


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Ask [[Mother Quill]].", "Ask Mother Quill."),
        ("[[ MOTHER  quill ]] and [[René]]’s dog", "MOTHER  quill and René’s dog"),
        ("[[Guard [left]]] sleeps", "Guard [left] sleeps"),
        ("[[[René]]", "[René"),
        ("[[ unclosed, then [[René]]", "[[ unclosed, then René"),
    ],
)
def test_a_mention_is_read_as_the_name_that_was_typed(text, read):
    assert as_read(text, known) == read


@pytest.mark.parametrize("text", ["Roll [[1d10]]", "[[]]", "[[ ]]", "[René]", "[[René\n]]", "@René", "[[" * 5000])
def test_anything_else_stays_as_typed(text):
    assert as_read(text, known) == text


def test_names_are_matched_like_any_other():
    assert names_in("[[RENÉ]], [[rene]] and [[L’Ami]]") == {"rene", "l'ami"}


def test_renaming_leaves_bare_words_and_other_names_alone():
    text = "René met [[rene]] and [[René Two]]."
    assert renamed(text, "René", r"R\1 X") == r"René met [[R\1 X]] and [[René Two]]."


def test_a_text_that_was_written_back_gets_only_the_mentions_that_it_lost():
    original = "[[Ann]] waits.\n[[Ann Lee]] rows. Bo too."
    written = "[[Ann]] waits.\nAnn Lee sails. Ann and Bo too."
    assert with_mentions_of(original, written) == "[[Ann]] waits.\n[[Ann Lee]] sails. Ann and Bo too."
