"""The Game Master sees what is about to be sent, and a true name or next week's Story stays out of it."""

import io
import zipfile

from sea_desktop.exchange.sharing import player_files
from tests.ui.links.test_writing_mentions import rename


def sent(user):
    """Every name and word in the players' zips."""
    zips = [zipfile.ZipFile(io.BytesIO(data)) for data in player_files(user.campaign).values()]
    return " ".join(name + one.read(name).decode(errors="ignore") for one in zips for name in one.namelist()).lower()


def test_a_true_name_waits_until_the_game_master_tells_it(sample):
    rename(sample, "sample-quill", "Agent Heron")
    sample.key("Return")
    sample.press("Keep the old name")
    assert "heron" not in sent(sample) and "mother quill" in sent(sample)
    sample.push("Tell them the true name")
    assert "agent heron" in sent(sample) and "mother quill" not in sent(sample)


def test_a_corrected_name_goes_at_once(sample):
    rename(sample, "sample-quill", "Mother Quillon")
    sample.key("Return")
    sample.press("Use the new name")
    assert sample.document.alias == "" and "mother quillon" in sent(sample)


def test_a_new_story_is_sent_once_a_step_of_it_is_done(sample):
    sample.new("Session", "Third")
    add = sample.page.form.add
    for words, about in (("Quill turns traitor", "New Story"), ("Find her letters", "New Step of Quill turns")):
        sample.type(words, add)
        sample.cell(add.suggestions.table, about)
    assert "traitor" not in sent(sample)
    sample.push("Step: Find her letters")
    assert "traitor" in sent(sample)


def test_unticking_a_line_takes_back_only_the_meeting_that_it_made(sample):
    sample.new("Session", "Third")
    add = sample.page.form.add
    for name in ("Dario Vespa", "Mother Quill"):
        sample.type(name, add)
        sample.key("Return")
        sample.push(f"Played: {name}")
    assert sample.campaign.get("sample-dario").met
    sample.push("Played: Dario Vespa", "Played: Mother Quill")
    assert [sample.campaign.get(id).met for id in ("sample-dario", "sample-quill")] == [False, True]


def test_the_list_of_what_goes_can_be_changed_and_warns_of_a_name_given_away(sample):
    gulls = sample.campaign.get("sample-gulls")
    sample.window.workspace.put("", gulls.but(notes="[[Dario Vespa]] drinks here."))
    sample.menu(sample.window.form.share_menu, "Send to players")
    table = sample.dialog.form.table

    def warning():
        return next(row.cells[2].text for row in table.rows if row.cells[1].text == "The Three Gulls")

    assert "Dario Vespa" in warning()
    sample.cell(table, "Dario Vespa", 0)
    assert warning() == "" and sample.campaign.get("sample-dario").met
    sample.cell(table, "The Three Gulls", 0)
    assert "drinks here" not in sent(sample)
    sample.dialog.close()
