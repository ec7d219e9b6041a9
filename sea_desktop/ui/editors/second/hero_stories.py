"""A Hero's Stories: one to write in, and the list of them all."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from sea_desktop.rules.base.paths import path_to
from sea_desktop.rules.base.text import joined
from sea_desktop.rules.review.findings import Finding
from sea_desktop.rules.second.hero import plan
from sea_desktop.rules.second.hero.advancement import Quote
from sea_desktop.rules.second.hero.document import HeroStory, Reward
from sea_desktop.rules.second.hero.sheet import HeroSheet, ToldStory
from sea_desktop.rules.second.hero.story_progress import all_done, steps_done, steps_in_all, what_comes_next
from sea_desktop.storage.files import new_id
from sea_desktop.ui.canvas.button import Button
from sea_desktop.ui.canvas.layout import Around, Beside, Card, Embedded, Grow, Stack
from sea_desktop.ui.canvas.node import Node
from sea_desktop.ui.canvas.terms import explained
from sea_desktop.ui.canvas.text import Words, face_font, heading, line_step, quiet
from sea_desktop.ui.editors.binding import show_value
from sea_desktop.ui.editors.common.pane_page import PanePage
from sea_desktop.ui.editors.second import story_actions as stories
from sea_desktop.ui.editors.second.story_steps import StorySteps
from sea_desktop.ui.links.prose_box import ProseBox
from sea_desktop.ui.widgets.cell_painting import scaled
from sea_desktop.ui.widgets.inputs import MOST_LETTERS
from sea_desktop.ui.widgets.rows import Action
from sea_desktop.words import Phrase, tr

_STATES = {
    "active": Phrase("Under way"),
    "future": Phrase("For later", "a Story"),
    "finished": Phrase("Finished", "a Story"),
    "abandoned": Phrase("Abandoned", "a Story"),
}


def _labelled(label: str, field: Node) -> Node:
    width = max(scaled(62), *(Words(one, strong=True).natural_width() for one in (tr("Goal"), tr("Reward"))))
    return Beside(Around(Words(label, strong=True), width=width), Grow(field))


class StoriesPage(PanePage[HeroSheet]):
    """A new Story is blank on the page, and joins the Hero's once something is written in it."""

    def build(self) -> None:
        super().build()
        main = self.form.main
        self.name = QLineEdit(main, maxLength=MOST_LETTERS, placeholderText=tr("Name the Story"))
        self.name.setAccessibleName(tr("The Story’s name"))
        self.name.setFont(face_font("heading"))
        self.goal = ProseBox(main)
        self.goal.setPlaceholderText(tr("How does it end? Write the last scene in a sentence or two."))
        self.goal.setAccessibleName(tr("Goal"))
        self.goal.setFixedHeight(3 * line_step("body") + 12)
        self.steps = StorySteps(self, self._kept)
        self._chosen, self._blank_id, self._showing = "", new_id(), False
        self.name.textEdited.connect(lambda text: self._write("name", self.told.story.but(name=text)))
        self.name.returnPressed.connect(self.goal.setFocus)
        self.goal.textChanged.connect(lambda: self._write("goal", self.told.story.but(goal=self.goal.toPlainText())))

    def forget(self) -> None:
        super().forget()
        self._chosen, self._blank_id = "", new_id()

    @property
    def told(self) -> ToldStory:
        sheet = self.sheet
        chosen = [told for told in sheet.stories if told.story.id == self._chosen]
        if chosen or (sheet.active_stories and self._chosen != self._blank_id):
            return [*chosen, *sheet.active_stories][0]
        if any(told.story.id == self._blank_id for told in sheet.stories):  # the last blank one was written in
            self._blank_id = new_id()
        blank = HeroStory(id=self._blank_id, status="active" if plan.has_room(sheet) else "future")
        return ToldStory(blank, Quote(Reward(), "", None))

    def _kept(self, story: HeroStory, field: str, *, typing: bool = False) -> None:
        self._chosen = story.id
        text = tr("Change the Story “{name}”", name=story.title)
        self.subject.edit(
            text, plan.with_story(self.sheet.document, story), typing=(story.id, field) if typing else None
        )

    def _write(self, field: str, story: HeroStory) -> None:
        if not self._showing:
            self._kept(story, field, typing=True)

    def _choose(self, id: str) -> None:
        self._chosen = id
        self.refresh()

    def _add(self) -> None:
        self._blank_id = new_id()
        self._choose(self._blank_id)
        self.name.setFocus()

    def _unwritten(self, told: ToldStory) -> QWidget:
        """Where typing is most likely to begin."""
        return (self.steps.next_box() if told.story.name or told.quote.title else None) or self.name

    def go_to(self, finding: Finding) -> None:
        self._choose(finding.item)
        reward, told = self.form.main.buttons.get("reward"), self.told
        fields: dict[str, QWidget | None] = {
            "story-goal": self.goal,
            "story-reward": reward,
            "story-limit": reward,
            "story-step": self.steps.next_box(),
        }
        field = fields.get(finding.code) or self._unwritten(told)
        field.setFocus(Qt.FocusReason.TabFocusReason)
        self.show_focus_soon()

    def _choose_reward(self) -> None:
        from sea_desktop.ui.editors.second.story_rewards import StoryRewardPage

        story = self.told.story
        self._chosen = story.id
        self.detour_wanted.emit(StoryRewardPage(self.subject, story))

    def _finish(self) -> None:
        told, self._chosen = self.told, ""  # the page goes on to the Story that follows
        stories.finish(self, told)
        if told in self.sheet.stories:  # there is a question to answer first
            self._chosen = told.story.id

    def _actions(self, told: ToldStory) -> list[Action]:
        subject, story, actions = self.subject, told.story, list[Action]()
        if story.status == "active" and told.quote.title:
            actions.append((tr("Finish it now, and take its reward"), self._finish))
        if story.status == "active":
            put_off = plan.put_off(self.sheet.document, story)
            actions.append(
                (tr("Put it off for later"), partial(subject.edit, tr("Put off {name}", name=told.title), put_off))
            )
        if story.status in ("active", "future"):
            abandon = partial(subject.set, path_to(HeroStory, "status", under=told.path), "abandoned")
            actions.append((tr("Abandon it"), abandon))
        return [*actions, (tr("Delete it"), subject.remover(told.path))]

    def _pop_up(self) -> None:
        self._chosen = self.told.story.id
        self.form.main.pop_up(self._actions(self.told))

    def _reward(self, told: ToldStory) -> Node:
        quote, finished = told.quote, told.story.status == "finished"
        if not quote.title:
            choose = Button(
                tr("Choose the reward"), None if finished else self._choose_reward, icon="add", key="reward"
            )
            return Beside(choose, Grow(quiet(tr("It sets how many Steps the Story takes."))))
        change = Button(tr("Change"), self._choose_reward, "small", name=tr("Change the reward"), key="reward")
        line = Beside(
            Words(quote.title, ink="accent", face="label"),
            Grow(quiet(stories.steps_text(quote.steps))),
            None if finished else change,
            gap=10,
        )
        return Card(Stack(line, Words(quote.limit, ink="error") if quote.limit else None), down=6)

    def _onward(self, told: ToldStory, *, kept: bool) -> Node | None:
        """What can be done with the Story as a whole."""
        status = told.story.status
        if not kept or status == "finished":
            return None
        if status != "active":
            words = (
                tr("This Story waits its turn in the plan.") if status == "future" else tr("This Story was abandoned.")
            )
            begin = Button(tr("Begin it now"), partial(stories.begin, self, told), key="onward")
            return Card(Beside(Grow(Words(words)), begin), fill="note", edge=None)
        finish = self._finish if told.quote.title else None
        if all_done(told):
            button = Button(tr("Finish the Story"), finish, "primary", key="onward")
            return Card(Beside(Grow(Words(what_comes_next(told), face="lead")), button), fill="band", edge="gold")
        return quiet(tr("Only the next Step need be written. Tick each one when it happens in play."))

    def _row(self, told: ToldStory, *, chosen: bool) -> Node:
        story = told.story
        progress = tr("{done} of {steps} done", done=steps_done(told), steps=steps_in_all(told))
        begun = story.status == "active" and steps_in_all(told)
        detail = joined(story.name and told.quote.title, progress if begun else stories.steps_text(told.quote.steps))
        face = Stack(
            Words(told.title, strong=True, one_line=True), quiet(detail or tr("No reward yet"), one_line=True), gap=0
        )
        return Button(face, partial(self._choose, story.id), "tile", chosen, key=story.id, group="stories", align=None)

    def _list(self, sheet: HeroSheet, shown: ToldStory) -> Node:
        rows: list[Node] = [heading(tr("Stories"))]
        for status, title in _STATES.items():
            if alike := [told for told in sheet.stories if told.story.status == status]:
                rows.append(Words(str(title), ink="gold", face="label"))
                rows += [self._row(told, chosen=told is shown) for told in alike]
        if not sheet.stories:
            about = tr(
                "A Story is how a Hero grows. Say how it ends, choose its reward, and write its first Step. "
                "When every Step has happened in play, the reward is yours."
            )
            rows.append(Words(*explained(about), face="lead"))
        return Stack(*rows)

    def show_sheet(self, sheet: HeroSheet) -> None:
        told, form, follow = self.told, self.form, self.subject.workspace.undoing
        kept = any(one is told for one in sheet.stories)
        self._showing = True
        show_value(self.name, told.story.name, follow=follow)
        show_value(self.goal, told.story.goal, follow=follow)
        self._showing = False
        more = Button("", self._pop_up if kept else None, icon="more", name=tr("More about this Story"))
        progress = tr("{done} of {steps} done", done=steps_done(told), steps=steps_in_all(told))
        add = Button(tr("Add a Step"), self.steps.add, "link", icon="add")
        form.main.show_tree(
            Stack(
                Beside(Grow(Embedded(self.name)), more, align=None),
                _labelled(tr("Goal"), Embedded(self.goal)),
                _labelled(tr("Reward"), self._reward(told)),
                heading(tr("Steps"), progress if steps_in_all(told) else "", add),
                self.steps.drawn(told),
                self._onward(told, kept=kept),
                gap=10,
            )
        )
        self.first_input = self._unwritten(told)
        form.pane.show_tree(self._list(sheet, told))
        form.verbs.show_tree(Button(tr("New Story"), self._add, icon="add"))
