"""A first-edition Session's bookkeeping."""

import datetime
from functools import partial

from sea_desktop.rules.base.model import MAX_NUMBER
from sea_desktop.rules.base.paths import with_added, with_value
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.evening.sheet import SessionSheet
from sea_desktop.rules.first.character.document import LEDGER, Experience
from sea_desktop.rules.first.character.sheet import CharacterSheet
from sea_desktop.rules.first.hero.play import at_story_end
from sea_desktop.rules.table.gm_pool import with_pool
from sea_desktop.rules.table.harm import DRAMATIC_WOUNDS, harm_of
from sea_desktop.storage.files import new_id
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Beside, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.text import Words, quiet
from sea_desktop.ui.dialogs import prompts
from sea_desktop.ui.evening.checklist import Checklist, Chore
from sea_desktop.words import tr, tr_as, tr_n


class FirstChecklist(Checklist):
    def _healing(self, sheet: SessionSheet) -> Chore:
        hurt = [(hero, wounds) for hero in sheet.party if (wounds := harm_of(hero).dramatic_wounds)]
        told = [
            tr_n("{name} has {n} Dramatic Wound.", "{name} has {n} Dramatic Wounds.", n, name=hero.title)
            for hero, n in hurt
        ]

        def rows() -> Node:
            lines = []
            for (hero, wounds), words in zip(hurt, told, strict=True):
                heal = partial(
                    self.do, "healing", tr("Heal a Dramatic Wound"), with_value(hero, DRAMATIC_WOUNDS, wounds - 1)
                )
                lines.append(
                    Beside(Grow(Words(words)), Button(tr("Heal one"), heal, "small", value=hero.title, key=hero.id))
                )
            return Stack(*lines, quiet(tr("Dramatic Wounds stay until they are healed in play.")))

        return Chore("healing", tr("Heal"), joined(*told, by=" ") or tr("No Hero has a Dramatic Wound."), rows)

    def _award(self) -> None:
        def award(amount: int, reason: str) -> None:
            entry = Experience(amount=amount, reason=reason, date=datetime.date.today())
            heroes = (with_added(hero, LEDGER, entry.but(id=new_id())) for hero in self.page.sheet.party)
            self.do("rewards", tr("Award Experience"), *heroes)

        fields = [
            prompts.Ask(tr("Experience"), 1, span=(1, MAX_NUMBER)),
            prompts.Ask(tr_as("the reason for an award", "For"), self.page.sheet.document.title),
        ]
        prompt = tr("Every Hero who played gets this.")
        prompts.ask(self.page, tr("Award Experience"), prompt, fields, award, tr_as("a button", "Award"))

    def _end_story(self) -> None:
        sheets = (self.workspace.derived.sheet(hero.id) for hero in self.page.sheet.party)
        heroes = [
            at_story_end(one, new_id(), datetime.date.today()) for one in sheets if isinstance(one, CharacterSheet)
        ]
        self.do("story", tr("End the story"), *heroes, *with_pool(self.context, 1, None))

    def own_chores(self, sheet: SessionSheet) -> list[Chore]:
        def one_button(words: str, button: Button) -> Node:
            return Stack(Words(words), Beside(button, Grow()), gap=3)

        award = Button(tr("Award…"), self._award, "small")
        end = Button(tr("End the story"), self._end_story, "small")
        rule = tr("Unspent Drama Dice become Experience, and the next story starts with a fresh supply.")
        return [
            self._healing(sheet),
            Chore(
                "rewards",
                tr("Award Experience"),
                tr("It goes in each Hero’s ledger."),
                partial(one_button, tr("Every Hero who played gets this."), award),
            ),
            Chore(
                "story",
                tr("End the story, if it is over"),
                tr("Drama Dice last until then."),
                partial(one_button, rule, end),
            ),
        ]
