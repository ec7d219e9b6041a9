"""A Duelist's Maneuvers, with the numbers worked out."""

from collections.abc import Sequence
from dataclasses import replace

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.text import joined, same
from sea_desktop.rules.content.effects import RankOf
from sea_desktop.rules.review.review import Review
from sea_desktop.rules.second.character.advantages import Held
from sea_desktop.rules.second.character.titles import title_of
from sea_desktop.rules.second.content.costs import Side
from sea_desktop.rules.second.content.effects import DUELING_STYLE, figures
from sea_desktop.rules.second.content.entries import DuelingStyle, Maneuver, text_for
from sea_desktop.rules.summary.stat_block import Line, Section
from sea_desktop.rules.summary.topics import Topic
from sea_desktop.words import Phrase, content, tr

MANEUVER_RULE = Phrase("Each Maneuver costs 1 Raise. Never use the same one twice running.")


@frozen
class Move:
    entry: Maneuver | DuelingStyle
    line: Line


@frozen
class Dueling:
    styles: tuple[DuelingStyle, ...] = ()
    moves: tuple[Move, ...] = ()

    def section(self) -> Section:
        lines = [Line(style.title, content(style.weapons), tr("Style")) for style in self.styles]
        lines += [move.line for move in self.moves]
        return Section(Topic.DUELING, tuple(lines), text=str(MANEUVER_RULE) if lines else "")

    def in_brief(self) -> Section:
        """Every Duelist knows the plain Maneuvers, so only a Style's own has its words."""
        plain = [replace(move.line, text="") if isinstance(move.entry, Maneuver) else move.line for move in self.moves]
        return Section(Topic.DUELING, tuple(plain), run_on=True)


def _move(entry: Maneuver | DuelingStyle, rank_of: RankOf, side: Side, review: Review) -> Move:
    title, sentences = entry.title, [text_for(entry, side)]
    if isinstance(entry, DuelingStyle):
        title = content(entry.bonus) or title
        for stance in entry.stances:
            sentences.append(tr("{label}: {value}", label=content(stance.name), value=content(stance.reminder)))
        if entry.replaces:
            sentences.append(tr("Replaces {maneuver}.", maneuver=title_of(Maneuver, entry.replaces, review)))
    if entry.once_per_round:
        sentences.append(tr("Once a Round."))
    return Move(entry, Line(title, joined(*sentences, by=" "), figures(entry, rank_of), entry=entry.key))


def derive_dueling(held: Sequence[Held], rank_of: RankOf, side: Side, review: Review) -> Dueling:
    academies = [one for one in held if DUELING_STYLE.on(one.entry)]
    if not academies:
        return Dueling()
    chosen = (review.entry(DuelingStyle, one.choice, one.list_path) for one in academies if one.choice)
    styles = tuple({style.key: style for style in chosen}.values())
    known: list[Maneuver | DuelingStyle] = []
    for maneuver in review.all(Maneuver):
        # With several Styles, one that keeps the plain Maneuver can still be fought in.
        if not (styles and all(same(maneuver.name, style.replaces) for style in styles)):
            known.append(review.use(maneuver, academies[0].list_path))
    known += styles
    return Dueling(styles, tuple(_move(entry, rank_of, side, review) for entry in known))
