"""What a picker's pane says of an entry, and of what taking it would change."""

import re
from dataclasses import replace

from sea_desktop.rules.base.text import joined
from sea_desktop.rules.content.entry import CHECK_YOUR_BOOK, Entry
from sea_desktop.rules.review.findings import Finding
from sea_desktop.rules.summary.changes import Changes, Moved, RankMoved
from sea_desktop.rules.summary.stat_block import Line
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.ui.canvas.layout import Beside, Card, Grow, Rule, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Icon, Ranks
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Run, Words, quiet
from sea_desktop.ui.picking.options import Option
from sea_desktop.ui.widgets.listing import budget_text
from sea_desktop.words import content, tr, tr_n

_LONGEST_FIGURE = 12  # a longer one would squeeze its title, and so goes under it
_MOST_RANKS, _MOST_LINES = 8, 5
_NUMBER = re.compile(r"-?\d{1,12}")


def note(text: str, *, warns: bool = False) -> Node:
    """Something to know before taking it."""
    words = Beside(
        Icon("error" if warns else "advice", "error" if warns else "advice"),
        Grow(Words(*explained(text))),
        align="start",
    )
    return Card(words, across=9, down=7, fill="selected" if warns else "note", edge=None, corner=6)


def without_doubt(text: str) -> str:
    """A picker tells a doubt once, in the highlighted entry's footnote."""
    return joined(*map(str.strip, text.split(str(CHECK_YOUR_BOOK))), by=" ")


def description(entry: Entry, *, text: str | None = None, facts: str | None = None) -> Node:
    """Its name, what it is, and what it does. `text` and `facts` stand in for its own."""
    text = without_doubt(entry.text if text is None else text)
    lead, more = (content(entry.about), text) if entry.about else (text, "")
    facts, english = entry.particulars() if facts is None else facts, entry.label or entry.name
    return Stack(
        Words(entry.title, face="title"),
        quiet(Run(tr("In English: {name}", name=english), italic=True)) if english != entry.title else None,
        Words(*explained(lead), face="lead") if lead else None,
        Words(*explained(more)) if more else None,
        quiet(facts) if facts else None,
        gap=5,
    )


def footnote(entry: Entry) -> Node | None:
    """Where it comes from, and how sure that is."""
    doubt = tr("These details are unconfirmed, so your book may differ.") if entry.confidence == "unconfirmed" else ""
    source = tr("Source: {book}.", book=entry.book_title) if entry.book else ""
    words = joined(content(entry.note), doubt, source, by=" ")
    return Beside(Icon("book", "quiet", 14), Grow(quiet(Run(words, italic=True))), align="start") if words else None


def _arrow(before: object, after: object, *, gain: bool = True) -> Words:
    return quiet(f"{before} → ", Run(str(after), "done" if gain else "error", strong=True), align="end")


def _rank(moved: RankMoved) -> Node:
    name = Stack(Words(moved.title, strong=True), quiet(moved.about) if moved.about else None, gap=0)
    dots = Ranks(moved.before, max(3, moved.after), moved.after - moved.before, pitch=12)
    return Beside(Grow(name), dots, _arrow(moved.before, moved.after, gain=moved.after > moved.before))


def _figure(moved: Moved) -> Node:
    before, after = ([int(number) for number in _NUMBER.findall(text)] for text in (moved.before, moved.after))
    falls = len(before) == len(after) and after < before  # a pool such as 5k3 has two
    title, arrow = Words(moved.title, strong=True), _arrow(moved.before, moved.after, gain=not falls)
    return Stack(title, arrow, gap=0) if len(moved.after) > _LONGEST_FIGURE else Beside(Grow(title), arrow)


def _gained(topic: Topic, line: Line, entry: Entry) -> Node:
    name = quiet(Run(f"+ {line.name}", "done", strong=True), f" · {joined(topic.value, line.tag)}")
    text = "" if line.text == entry.text else without_doubt(line.text)  # its own is told above
    return Stack(name, Words(*explained(text)) if text else None, gap=0)


def _more(count: int) -> Node | None:
    return quiet(tr_n("And {n} more.", "And {n} more.", count)) if count > 0 else None


def _finding(finding: Finding, changes: Changes) -> Node:
    """It is not so yet, and must not read as if it were."""
    over = [one for one in changes.budgets if finding.code.endswith("-over") and -one.left == finding.extent]
    if len(over) == 1:
        (budget,) = over
        return note(
            tr(
                "{budget}: this would use {spent} of {allowed}, which is {over} too many.",
                budget=budget.title,
                spent=budget.spent,
                allowed=budget.allowed,
                over=-budget.left,
            )
        )
    return note(tr("If you did this, Findings would say: {finding}", finding=finding.message))


def _renamed(changes: Changes) -> tuple[list[Node], Changes]:
    """A line that only gets another name, as “Sorcery” becomes “Sorcery ×2”, is neither gained nor lost."""
    gained, lost, told = list(changes.gained), list(changes.lost), list[Node]()
    for topic, old in changes.lost:
        for other, new in gained:
            alike = new.name.split()[:1] == old.name.split()[:1] and old.text and new.text == old.text
            if other is topic and alike:
                told.append(quiet(f"{old.name} → ", Run(new.name, "done", strong=True)))
                gained.remove((topic, new))
                lost.remove((topic, old))
                break
    return told, replace(changes, gained=tuple(gained), lost=tuple(lost))


def what_would_change(changes: Changes, option: Option) -> Node | None:
    entry, giving_back = option.entry, not option.take
    again = option.taken and not (option.dots or option.verb)
    if giving_back:  # beside something that is rightly taken, a warning would look like a fault
        changes = replace(changes, findings=())
        if not changes:
            return None
    nothing = not changes
    renamed, changes = _renamed(changes)
    numbers = [*map(_rank, changes.ranks[:_MOST_RANKS]), _more(len(changes.ranks) - _MOST_RANKS)]
    numbers += map(_figure, changes.figures[:_MOST_RANKS])
    lines = [_gained(topic, line, entry) for topic, line in changes.gained[:_MOST_LINES]]
    lost = [
        quiet(Run(f"− {line.name}", "error", strong=True), f" · {topic.value}")
        for topic, line in changes.lost[:_MOST_LINES]
    ]
    hidden = max(0, len(changes.gained) - _MOST_LINES) + max(0, len(changes.lost) - _MOST_LINES)
    budgets = [
        Beside(Grow(quiet(budget.title)), Words(budget_text(budget), ink="error" if budget.left < 0 else "text"))
        for budget in changes.budgets
    ]
    title = tr("Without it") if giving_back else tr("If you took it again") if again else tr("What would change")
    return Card(
        Stack(
            Words(title, ink="accent", face="label"),
            *(_finding(finding, changes) for finding in changes.findings[:3]),
            *numbers,
            Rule() if (changes.ranks or changes.figures) and (lines or lost) else None,
            *lines,
            *lost,
            *renamed,
            _more(hidden),
            *budgets,
            quiet(tr("No number on the sheet.")) if nothing else None,
        )
    )
