"""Preparing an evening from nothing, with things made where they are needed."""

from tests.printing.reading import page_texts


class Counted:
    """Each click, each typed field and each Enter or shortcut is one move."""

    def __init__(self, user):
        self.user, self.moves = user, 0

    def count(self, moves):
        self.moves += moves

    def new(self, kind, name):
        self.user.new(kind, name)
        self.count(3)

    def fill(self, widget, text):
        self.user.type(text, widget)
        self.count(1)

    def push(self, name):
        self.user.push(name, within=self.user.window.editor)
        self.count(1)

    def press(self, name):
        self.user.press(name)
        self.count(1)

    def key(self, keys):
        self.user.key(keys)
        self.count(1)

    def tab(self, title):
        self.user.tab(title)
        self.count(1)

    def choose(self, box, about):
        self.user.cell(box.suggestions.table, about)
        self.count(1)

    def plan(self, text, about):
        self.fill(self.user.page.form.add, text)
        self.choose(self.user.page.form.add, about)

    def mention(self, box, text, about):
        self.user.type(text, None if box.hasFocus() else box)
        self.count(1)
        self.choose(box, about)

    def row(self, button, listing, text):
        self.press(button)
        self.user.enter(listing.table, text)
        self.count(1)

    def cast(self, *lines):
        self.tab("Cast")
        for line in lines:
            self.fill(self.user.form.search, line)
            self.key("Return")


def test_an_evening_takes_fewer_than_ninety_moves(ines, tmp_path):
    user, gm = ines, Counted(ines)
    gm.new("Villain", "Comte")
    gm.fill(user.form.strength, "7")
    gm.fill(user.form.influence, "16")
    gm.tab("Schemes")
    gm.row("New Scheme", user.form.schemes, "Sink the fleet")
    gm.row("New Scheme", user.form.schemes, "Poison the well")
    gm.press("Spend")
    gm.fill(user.dialog.form.new_name, "Lieutenant")
    gm.fill(user.dialog.form.new_strength, "7")
    gm.press("Enter it")
    assert user.document.ledger[0].amount == -4  # 2 for each 5 Strength, or part of 5

    gm.new("Session", "Bread and Water")
    notes = user.page.writing.notes
    gm.mention(notes, "@Comte", "Villain")
    gm.mention(notes, " threatens @Widow Marsh", "New person")
    gm.mention(notes, " at @The Bell", "New place")
    gm.mention(notes, ", says @Old Piet", "New person")
    gm.plan("Bread", "New Story")
    gm.plan("Find the pilot", "New Step of Bread")
    gm.plan("Quay", "New Encounter")
    gm.plan("Reach the light", "New Step of Bread")
    gm.plan("Wreck", "New Encounter")
    gm.plan("Unmask him", "New Step of Bread")
    gm.push("Bread")
    gm.fill(user.form.goal, "Feed the town")
    gm.push("Appears in")
    user.push("Session 1")
    gm.count(1)

    gm.push("Quay")
    gm.fill(user.form.description, "Smoke on the water")
    gm.row("Add a Consequence", user.form.consequences, "Falling beams")
    gm.cast("Lieutenant", "6 Watch", "6 Pikes")
    user.open("Bread and Water")
    gm.count(1)
    gm.push("Wreck")
    gm.cast("8 Rats", "monster Kraken 12")
    user.open("Bread and Water")
    gm.count(1)
    gm.push("Print tonight")
    pages = page_texts(user.export(tmp_path / "tonight.pdf"))
    text = " ".join(pages)
    gm.count(2)

    assert gm.moves < 90 and len(pages) == 5  # the Session, the Comte, two encounters, and all the rest
    made = (
        "Poison the well",
        "Lieutenant",
        "Watch",
        "Pikes",
        "Rats",
        "Kraken",
        "Widow Marsh",
        "The Bell",
        "Unmask him",
    )
    assert not [words for words in made if words not in text]
    meetable = [one for one in map(user.campaign.get, user.campaign.summaries()) if one.can_be_met]
    assert len(meetable) == 11 and {one.met for one in meetable} == {False}


def test_a_scheme_gets_stages_a_clock_and_agents_and_stands_on_the_board(sample):
    sample.open("Dario Vespa")
    sample.tab("Schemes")
    sample.press("New Scheme")
    sample.enter(sample.form.schemes.table, "Burn the books")
    stages, agent = sample.page.details.boxes[sample.document.schemes[0].id]
    for at, stage in enumerate(("buy oil", "bribe the watch", "strike the match")):
        sample.type(stage, None if at else stages)
        sample.key("Return")
    sample.type("Match Girl", agent)
    sample.key("Return")
    assert sample.document.schemes[0].segments == 3
    sample.push("Segments: one more")
    sample.key("Ctrl+B")
    told = sample.drawn(sample.page)
    assert {"Burn the books", "0 of 4", "Next: buy oil", "Agents: Match Girl"} < set(told)


def test_an_empty_box_offers_what_is_not_planned_yet(sample):
    sample.new("Session", "Third")
    add = sample.page.form.add
    sample.click(add)
    sample.cell(add.suggestions.table, "Win an invitation to the Salt Exchange ball")
    sample.push("Step: Win an invitation")
    assert sample.document.number == 3
    assert [step.done for step in sample.campaign.get("sample-beatriz").open_stories()[0].steps][:2] == [True, True]


def test_what_was_not_played_is_brought_over(sample):
    sample.open("The Warehouse Key")
    sample.push("Start the Session", "Played: A word with Mother Quill", "Close the Session")
    sample.new("Session", "Third")
    sample.push("Bring over 4 unplayed lines")
    assert [one.title.split()[0] for one in sample.sheet.order] == ["Fire", "Take", "Past", "Bring"]


def test_a_cast_makes_someone_from_a_name_alone(sample):
    sample.open("Past the Marigold")
    sample.tab("Cast")
    sample.type("Captain Sorrel", sample.form.search)
    sample.cell(sample.form.choices, [row.key for row in sample.form.choices.rows].index("villain"), 1)
    made = sample.campaign.get(sample.document.cast[-1].document)
    assert (made.kind, made.name, made.met, sample.form.search.text()) == ("villain", "Captain Sorrel", False, "")
