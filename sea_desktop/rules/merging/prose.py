"""Merging running text, sentence by sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

_BREAK = re.compile(r"(?<=[.!?…])(?=\s)|(?<=[^\s.!?…])(?=[ \t]*\n)")


@dataclass(frozen=True)
class _Rewrite:
    start: int
    end: int
    sentences: list[str]
    ours: bool


def _sentences(text: str) -> list[str]:
    """Each has the space before it, so that adding one at the end changes no other."""
    return _BREAK.split(f"\n{text}") if text else []


def _rewrites(base: list[str], other: list[str], *, ours: bool) -> list[_Rewrite]:
    steps = SequenceMatcher(None, base, other, autojunk=False).get_opcodes()
    return [_Rewrite(start, end, other[first:last], ours) for tag, start, end, first, last in steps if tag != "equal"]


def _overlapping(rewrites: list[_Rewrite]) -> Iterator[list[_Rewrite]]:
    group: list[_Rewrite] = []
    for rewrite in sorted(rewrites, key=lambda rewrite: (rewrite.start, rewrite.end)):
        if group:
            both_insert = rewrite.start == rewrite.end == group[-1].start == group[-1].end
            if not (both_insert or rewrite.start < max(one.end for one in group)):
                yield group
                group = []
        group.append(rewrite)
    if group:
        yield group


def _rewritten(base: list[str], start: int, end: int, rewrites: list[_Rewrite]) -> list[str]:
    result = []
    for rewrite in rewrites:
        result += base[start : rewrite.start] + rewrite.sentences
        start = rewrite.end
    return result + base[start:end]


def _all_of(ours: list[str], theirs: list[str], written: set[str]) -> list[str]:
    """Every sentence of either, but none of theirs that ours has `written` too."""
    words = [[sentence.strip() for sentence in side] for side in (ours, theirs)]
    result, written = [], written | set(words[0])
    for _, start, end, first, last in SequenceMatcher(None, words[0], words[1], autojunk=False).get_opcodes():
        mine, other = ours[start:end], [one for one in theirs[first:last] if one.strip() not in written]
        if "".join(mine).startswith("".join(other)):
            result += mine
        elif "".join(other).startswith("".join(mine)):
            result += other
        else:
            result += mine + other
    return result


def merged_prose(base: str, ours: str, theirs: str) -> tuple[str, bool]:
    """A text with what both wrote, and whether they wrote different things in the same place."""
    old, result, at, clash = _sentences(base), [], 0, False
    our_rewrites = _rewrites(old, _sentences(ours), ours=True)
    # After files have crossed, the two sides can have one new sentence in different places.
    written = {sentence.strip() for rewrite in our_rewrites for sentence in rewrite.sentences}
    for group in _overlapping(our_rewrites + _rewrites(old, _sentences(theirs), ours=False)):
        start, end = group[0].start, max(rewrite.end for rewrite in group)
        mine = _rewritten(old, start, end, [rewrite for rewrite in group if rewrite.ours])
        other = _rewritten(old, start, end, [rewrite for rewrite in group if not rewrite.ours])
        if all(rewrite.ours for rewrite in group) or mine == other:
            stretch = mine
        elif len(group) == 1:
            stretch = _all_of([], other, written)
        else:
            stretch = _all_of(mine, other, written)
            clash = clash or start < end or stretch not in (mine, other)
        result += old[at:start] + stretch
        at = end
    text = "".join(result + old[at:])
    return text[1:] if text[:1].isspace() else text, clash
