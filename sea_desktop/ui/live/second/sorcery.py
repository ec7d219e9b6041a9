"""A sorcerer's powers on a live sheet, under whatever their sorcery keeps track of."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit

from sea_desktop.rules.base.paths import with_value
from sea_desktop.rules.base.text import joined, same
from sea_desktop.rules.second.character.changes import with_written_power
from sea_desktop.rules.second.character.sorcery import POWERS, KnownPower, PowerPick, Sorcerer
from sea_desktop.rules.second.content.costs import UseCost, written_points
from sea_desktop.rules.second.content.effects import figures
from sea_desktop.rules.second.content.entries import Allowance, Power
from sea_desktop.rules.second.hero.document import Hero
from sea_desktop.rules.second.opposition.villain import Villain
from sea_desktop.rules.second.table import devices
from sea_desktop.rules.summary.stat_block import Line
from sea_desktop.ui.books.passages import opening
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.folding import Fold
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Embedded, Flow, Grow
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.shapes import Icon, Ranks, Tally, Tick
from sea_desktop.ui.canvas.terms import explained, meaning
from sea_desktop.ui.canvas.text import Words
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.editors.tab import TabKey
from sea_desktop.ui.live.pieces import name_column, stepper
from sea_desktop.ui.live.second.abilities import AnyPage, Rows, folding_row, reminder, section, standing, use
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.words import content, tr, tr_as, tr_n


def _kind(sorcerer: Sorcerer, power: Power) -> str:
    return power.kind_title if len(sorcerer.tradition.allowances) > 1 and not power.known_by_all else ""


def _write_in(page: AnyPage, power: Power) -> Node:
    """For a power that the pack only names."""
    title = devices.full_title(power)

    def ask() -> None:
        hint = tr("Its text is in your book. What you write here is shown and printed for this character.")
        prompts.ask(page, title, hint, [prompts.Ask(tr("What it does"), "")], partial(page.reword, power, "reminder"))

    name = tr("Write in the text of {power}", power=title)
    return Button(tr("Write it in"), ask, "link", name=name, tip=name)


class SorceryPart:
    def __init__(self, page: AnyPage) -> None:
        self._page = page
        self._writing: Allowance | None = None  # the kind of Mark that is being named
        self.name = QLineEdit(page.canvas)
        self.name.hide()
        self.name.setPlaceholderText(tr("Name it, and press Enter"))
        self.name.returnPressed.connect(self._written)
        leave = QShortcut(QKeySequence(QKeySequence.StandardKey.Cancel), self.name, partial(self._write, None))
        leave.setContext(Qt.ShortcutContext.WidgetShortcut)

    def forget(self) -> None:
        self._writing = None
        self.name.clear()

    @property
    def _character(self) -> Hero | Villain:
        character: Hero | Villain = self._page.sheet.document
        return character

    def _do(self, text: str, character: Hero | Villain) -> None:
        self._page.do(self._page.at_table.logged(text, character))

    def _count(self, name: str, number: int) -> None:
        text = tr("{label}: {value}", label=content(name), value=number)
        self._do(text, devices.with_count(self._character, name, number))

    def _counter(self, name: str) -> Node:
        number, title = devices.count(self._character, name), content(name)
        figure = Around(Words(str(number), face="heading", align="centre"), width=scaled(22))
        steps = stepper(title, number, partial(self._count, name), face=figure)
        clear = partial(self._count, name, 0) if number else None
        tip = tr("Take them all off, when your book or your Game Master says so. No Scene or session clears them.")
        none = Button(tr("Clear"), clear, "link", name=tr("Clear {name}", name=title), tip=tip)
        row = Beside(Words(*explained(title), ink="accent", face="label"), steps, Grow(Tally(number)), none, gap=10)
        return Card(row, across=10, down=3)

    def _box(self, name: str, title: str, whole: str, tip: str) -> Node:
        """`whole` says what is so when it is ticked."""
        ticked = bool(devices.count(self._character, name))
        text = tr("No longer so: {state}", state=whole) if ticked else whole
        face = Beside(Tick(ticked), Words(title, ink="error" if ticked else "text"), gap=5)

        def tick() -> None:
            self._do(text, devices.with_count(self._character, name, int(not ticked)))

        return Button(Around(face, 3, 1), tick, "bare", ticked, name=whole, tip=tip, key=("box", name))

    def _doses(self, sorcerer: Sorcerer, power: Power) -> Node:
        doses = devices.count(self._character, power.name)

        def change(number: int) -> None:
            text = tr_n("{power}: {n} dose", "{power}: {n} doses", number, power=power.title)
            self._do(text, devices.with_doses(self._character, sorcerer, power, number))

        name = tr("Doses of {power}", power=power.title)
        less, more = tr("{name}: one fewer", name=name), tr("{name}: one more", name=name)
        brew = joined(more, meaning(content(sorcerer.tradition.stock)), by="\n")
        face = Beside(Icon("flask", "accent" if doses else "quiet", 15), Words(f"{doses} +", strong=bool(doses)), gap=1)
        return Beside(
            Button("−", partial(change, doses - 1) if doses else None, "link", name=less, tip=less),
            Button(face, partial(change, doses + 1), "small", name=more, value=str(doses), tip=brew, key=more),
            gap=1,
        )

    def _stock(self, sorcerer: Sorcerer) -> Node | None:
        """The doses that belong to no power."""
        name, loose = sorcerer.tradition.stock, devices.loose_doses(self._character, sorcerer)
        if not loose:
            return None
        named, title = devices.count(self._character, name) - loose, tr("Other doses")
        return Beside(
            Words(*explained(title), strong=True),
            stepper(title, loose, lambda number: self._count(name, named + number)),
        )

    def _tools(self, sorcerer: Sorcerer, power: KnownPower) -> Node | None:
        entry = power.entry
        if devices.is_breakable(sorcerer, entry):
            broken = tr("{power} is broken", power=entry.title)
            return self._box(entry.name, tr_as("a Restriction", "Broken"), broken, meaning(entry.kind_title))
        if not devices.is_usable(sorcerer, entry):
            return None
        lacking = devices.lacks_a_dose(self._character, sorcerer, entry)
        remark = tr("No dose of {power} was prepared.", power=entry.title) if lacking else ""
        remark = joined(remark, devices.gift_text(self._character, sorcerer, entry), by=" ")
        ranks = None
        if (most := sorcerer.tradition.max_rank) > 1:
            ranks = Ranks(power.rank, most, name=tr("{power}, rank {rank}", power=entry.title, rank=power.rank))
        doses = self._doses(sorcerer, entry) if devices.is_stocked(sorcerer, entry) else None
        cost, dear = entry.use_cost(), None
        if entry.use_in_part and cost:  # such as Read, which is free outside an Action Sequence
            price, press = cost.text(sorcerer.side), partial(self._page.use, entry, cost, remark)
            name = tr("Use {name}, for {cost}", name=devices.full_title(entry), cost=price)
            dear = Button(tr("For {cost}", cost=price), press, "small", name=name, tip=entry.text_for(sorcerer.side))
            cost = UseCost()
        return Beside(ranks, doses, use(self._page, entry, cost, remark=remark), dear, gap=5)

    def _power(self, sorcerer: Sorcerer, power: KnownPower, width: int, *, kind_by_name: bool, blank: str) -> Fold:
        """`blank` stands where it has no text."""
        entry = power.entry
        text, kind = reminder(entry, entry.use_cost(), entry.text_for(sorcerer.side)), _kind(sorcerer, entry)
        tools = self._tools(sorcerer, power)
        place = self._page.books.place(entry.key)
        if not entry.reminder and place and place.passage.text:
            text = ""
        elif not entry.reminder:
            text, tools = joined(blank, entry.page), Beside(_write_in(self._page, entry), tools, gap=3)
        if not kind_by_name:
            text, kind = joined(kind, text or (opening(place) if place else "")), ""
        price = entry.price_text(sorcerer.side) if written_points(entry.price)[1].strip() else ""
        dice = devices.dice_given(self._character, sorcerer, entry)
        given = tr_n("{n} die", "{n} dice", dice) if dice else ""
        tag = joined(price, figures(entry, sorcerer.rank_of, power.rank), given)
        return folding_row(
            self._page, Line(entry.title, text, tag, entry=entry.key), tools, name_width=width, kind=kind
        )

    def _write(self, allowance: Allowance | None) -> None:
        was, self._writing = self._writing, allowance
        self.name.clear()
        self._page.redraw()
        if allowance:
            self.name.setAccessibleName(allowance.heading)
            self.name.setFocus()
        elif was and (button := self._page.canvas.buttons.get(("write", was.kind))):
            button.setFocus()

    def _written(self) -> None:
        name, allowance, sorcerer = self.name.text().strip(), self._writing, self._page.sheet.sorcerer
        self._write(None)
        if name and allowance and sorcerer:
            written = with_written_power(self._character, PowerPick(name=name, kind=allowance.kind), sorcerer.tradition)
            self._do(tr("{label}: {value}", label=allowance.heading, value=name), written)

    def _marks(self, sorcerer: Sorcerer, allowance: Allowance, width: int) -> Node:
        nodes: list[Node] = []
        for power in devices.written_in(sorcerer, allowance):
            title = power.entry.title
            gone = tr("Let go of {name}", name=title)
            press = partial(
                lambda gone, path: self._do(gone, with_value(self._character, path, None)), gone, power.path
            )
            nodes.append(Button(f"{title}  ×", press, "token", name=gone, tip=gone))
        room = devices.room_for(sorcerer, allowance)
        if self._writing and same(self._writing.kind, allowance.kind):
            nodes.append(Around(Embedded(self.name), width=scaled(180)))
        else:
            title = tr_n("+ Room for {n}", "+ Room for {n}", room) if room and room > 0 else "+"
            name = tr("Add to: {field}", field=allowance.heading)
            nodes.append(
                Button(
                    title, partial(self._write, allowance), "offer", name=name, tip=name, key=("write", allowance.kind)
                )
            )
        if room is not None and room < 0:
            nodes.append(Words(tr_n("{n} over", "{n} over", -room), ink="error"))
        return Beside(Around(Words(*explained(allowance.heading), strong=True), width=width), Grow(Flow(*nodes, gap=4)))

    def _note(self, sorcerer: Sorcerer) -> str:
        tradition, parts = sorcerer.tradition, [figures(sorcerer.tradition, sorcerer.rank_of)]
        if sorcerer.path:
            parts.append(tr("{label}: {value}", label=content(tradition.path_term), value=sorcerer.path.title))
            parts.append(figures(sorcerer.path, sorcerer.rank_of))
        if sorcerer.patron:
            term = content(tradition.patron_term) or tr_as("of a sorcerer", "Patron")
            parts.append(tr("{label}: {value}", label=term, value=sorcerer.patron))
        if tradition.stock:
            doses = devices.count(self._character, tradition.stock)
            parts.append(tr("{label}: {value}", label=content(tradition.stock), value=doses))
        return joined(*parts) or tradition.text

    def _is_asked_for(self, sorcerer: Sorcerer) -> bool:
        """Powers are still to be chosen, and that has not been waived."""
        return bool(sorcerer.powers_due()) and any(one.open and one.within(POWERS) for one in self._page.sheet.findings)

    def drawn(self, sorcerer: Sorcerer | None) -> Rows:
        if sorcerer is None:
            return []
        facts = (
            sorcerer,
            devices.counts(self._character),
            self._writing,
            self._is_asked_for(sorcerer),
            standing(self._page.sheet),
        )
        return self._page.kept("sorcery", partial(self._drawn, sorcerer), *facts)

    def _drawn(self, sorcerer: Sorcerer) -> Rows:
        tradition, marks = sorcerer.tradition, devices.made_in_play(sorcerer)
        named = [power for allowance in marks for power in devices.written_in(sorcerer, allowance)]
        powers = [power for power in sorcerer.powers if power not in named]
        powers.sort(key=lambda power: devices.is_breakable(sorcerer, power.entry))
        # A kind stands by its power's name if there is room for that in every row.
        titles = [joined(one.entry.title, _kind(sorcerer, one.entry), by=" ") for one in powers]
        kind_by_name = all(Words(title, strong=True).natural_width() <= name_column(titles) for title in titles)
        titles = titles if kind_by_name else [one.entry.title for one in powers]
        width = name_column([*titles, *(allowance.heading for allowance in marks)])
        first_blank = next(
            (one for one in powers if not (one.entry.reminder or self._page.books.place(one.entry.key))), None
        )
        blanks = (tr("Its text is in your book.") if one is first_blank else "" for one in powers)
        boxes = [self._box(name, content(name), content(name), meaning(content(name))) for name in tradition.boxes]
        broken = (one.entry for one in powers if devices.is_breakable(sorcerer, one.entry))
        suspended = any(devices.count(self._character, power.name) for power in broken)
        note = () if suspended else explained(self._note(sorcerer))
        tools = boxes
        if self._is_asked_for(sorcerer):  # in the heading, where it takes no room from the powers
            onward = partial(self._page.tab_wanted.emit, TabKey.SORCERY)
            tools = [Button(tr("Choose powers"), onward, "token", tip=sorcerer.powers_due()), *boxes]
        book = self._page.books.section(tradition.title, filter(None, (tradition, sorcerer.path)))
        rows: list[Node | Fold | None] = [
            section(tradition.title, note, Beside(*tools, book) if tools or book else None),
            Words(*explained(tradition.text), ink="error") if suspended else None,
            *(self._counter(name) for name in tradition.resources if name != tradition.stock),
            *(
                self._power(sorcerer, power, width, kind_by_name=kind_by_name, blank=blank)
                for power, blank in zip(powers, blanks, strict=True)
            ),
            self._stock(sorcerer) if tradition.stock else None,
            *(self._marks(sorcerer, allowance, width) for allowance in marks),
        ]
        return [row for row in rows if row is not None]
