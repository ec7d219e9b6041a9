"""The first-edition Hero: a page for a fight, then a page for the rest."""

from sea_desktop.printing.blocks.entries import entries, ledger
from sea_desktop.printing.blocks.masthead import LONGEST_MOTTO, blank_masthead, masthead
from sea_desktop.printing.blocks.pencil import blanks, counter
from sea_desktop.printing.blocks.prose import paragraph
from sea_desktop.printing.layouts.first_fight import abilities, by_use, defences, fight_bands, knacks, table_rules
from sea_desktop.printing.layouts.setting import Setting
from sea_desktop.printing.strips import Band, Panel, Strip, across
from sea_desktop.printing.styles import BODY, NAME
from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.base.visible import one_line
from sea_desktop.rules.fillable.targets import NEW_JOURNAL_ENTRY, NEW_POSSESSION, Balance, Number, Offset, Words
from sea_desktop.rules.first.character import reminders
from sea_desktop.rules.first.character.document import LEDGER, REPUTATION
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.rules.first.hero.document import Hero
from sea_desktop.rules.summary.stat_block import Line, dated_lines, possession_lines
from sea_desktop.words import tr, tr_n


def _head(sheet: CharacterSheet, hero: Hero, setting: Setting, concept: str) -> list[Strip]:
    width, player = setting.measure.width, hero.player.strip()
    if setting.options.blank:
        return blank_masthead(
            [[tr("Hero")], [tr("Nation"), tr("School or sorcery")], [tr("Concept"), tr("Player")]], width
        )
    motto = joined(concept, tr("Played by {player}", player=player) if player else "")
    return masthead(hero.title, sheet.subtitle or tr("Hero"), motto, width, setting.portrait)


def _standing(sheet: CharacterSheet, hero: Hero, width: float, *, blank: bool) -> list[Panel]:
    facts = [
        *sheet.standing_lines(),
        Line(tr("Religion"), hero.religion, words=Words(path_to(Hero, "religion"))),
        Line(tr("Age"), hero.age, words=Words(path_to(Hero, "age"))),
    ]
    dice = tr("Reputation") if blank else sheet.reputation_dice_text
    income = tr_n("Income is {n} guilder a month.", "Income is {n} guilders a month.", hero.income)
    money = [(tr("Guilders in the purse"), NAME), (f"\n{income}" if hero.income else "", BODY)]
    fame = counter(None if blank else sheet.reputation, [(dice, NAME)], width, Offset(REPUTATION))
    return [
        Panel(tr("Details"), entries(facts, width, rule_if_blank=True)),
        Panel(tr("Reputation"), fame),
        Panel(
            tr("Money"),
            counter(None if blank else hero.play.purse, money, width, Number(path_to(Hero, "play", "purse"))),
        ),
    ]


def _hero_points(sheet: CharacterSheet, width: float, *, blank: bool) -> list[Panel]:
    if blank:
        steps = [*(step.title for step in sheet.costs), tr("Total")]
        return [Panel(tr("Hero Points"), [blanks(steps[at : at + 3], width) for at in range(0, len(steps), 3)])]
    if (budget := sheet.budget) is None:
        return []
    return [
        Panel(
            tr("Hero Points"),
            ledger(sheet.cost_lines(), width),
            tr("{spent} of {allowed} spent", spent=budget.spent, allowed=budget.allowed),
        )
    ]


def _record(sheet: CharacterSheet, hero: Hero, width: float, *, blank: bool) -> list[Panel]:
    words = [(tr("To spend"), NAME), (f"\n{reminders.EXPERIENCE}", BODY)]
    unspent = counter(None if blank else sheet.experience, words, width, Balance(LEDGER))
    possessions, journal = entries(possession_lines(hero.possessions), width), entries(dated_lines(hero.journal), width)
    return [
        Panel(tr("Backgrounds"), entries(sheet.background_lines(), width, rule_if_blank=True), pencil=2),
        *_standing(sheet, hero, width, blank=blank),
        Panel(tr("Possessions"), possessions, pencil=3, spare=NEW_POSSESSION, part="possessions"),
        *_hero_points(sheet, width, blank=blank),
        Panel(tr("Experience"), unspent + ledger(sheet.experience_lines(), width), pencil=2, part="history"),
        Panel(tr("Journal"), journal, pencil=3, spare=NEW_JOURNAL_ENTRY, part="journal"),
    ]


def layout(sheet: CharacterSheet, setting: Setting) -> list[Band]:
    hero, column, blank = sheet.document, setting.measure.column, setting.options.blank
    assert isinstance(hero, Hero)
    concept = one_line(hero.concept)
    overleaf = len(concept) > LONGEST_MOTTO
    # Knacks come last, so that if anything runs overleaf it is the tail of that list.
    play = [defences(sheet, column, blank=blank), *abilities(sheet, column, blank=blank)]
    play.append(
        Panel(tr("Advantages"), entries(sheet.advantage_lines(), column, rule_if_blank=True), pencil=4 if blank else 1)
    )
    martial, others = by_use(sheet)
    play += [*([] if blank else [table_rules(column)]), knacks(martial, column)]
    record = [
        *([knacks(others, column, tr("More knacks"))] if others or blank else []),
        *_record(sheet, hero, column, blank=blank),
    ]
    if overleaf:
        record.append(Panel(tr("Concept"), paragraph(hero.concept, column)))
    return [
        across(_head(sheet, hero, setting, "" if overleaf else concept)),
        *fight_bands(sheet, setting),
        Band(play, ends_page=True),
        Band(record + setting.closing_panels(hero), ends_page=True, part="record"),
    ]
