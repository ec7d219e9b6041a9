"""Search finds any word, and shows the line that has it."""

import json

import pytest


def found(user, query):
    sidebar = user.window.sidebar
    user.type(query, sidebar.form.search)
    return {row.title: sidebar.model.matching_line(row) for row in sidebar.model.rows}


@pytest.mark.parametrize(
    ("query", "title", "line"),
    [
        ("HATES", "Mother Quill", "She reports to Dario Vespa, and hates it."),
        ("weighed", "No Salt to Be Had", "21:05 Beatriz weighed the weights, in front of everyone."),
        ("carters", "Odile Fauchard", "the carters are bribed"),
        ("sloping gulls", "The Three Gulls", "A harbour inn with a sloping floor"),
    ],
)
def test_a_word_is_found_with_its_line(sample, query, title, line):
    assert found(sample, query) == {title: line}


def test_the_campaigns_own_notes_are_found_and_opened(sample):
    sample.window.show_document("campaign")
    sample.tab("Notes")
    sample.type("The tide turns at Candlemas.", sample.form.gm_notes)
    sample.tab("Party")
    sample.open("Beatriz Montalvo")
    assert list(found(sample, "candlemas")) == ["The Salt Road (sample)"]
    sample.key("Return")
    assert "Candlemas" in sample.form.gm_notes.toPlainText()


def test_names_come_before_texts_and_an_encounter_is_found_by_its_cast(sample):
    titles = list(found(sample, "dario"))
    assert titles[0] == "Dario Vespa" and {"Fire on the Salt Quay", "Mother Quill"} < set(titles)


def test_what_another_program_writes_is_found(sample):
    assert found(sample, "zither") == {}
    path = sample.campaign.folder / "mother-quill.sea.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"gm_notes": "Plays the zither."}))
    sample.window.workspace.refresh()
    assert found(sample, "zither") == {"Mother Quill": "Plays the zither."}


def test_go_to_finds_words_too(sample):
    sample.key("Ctrl+K")
    sample.type("lamp oil", sample.dialog.form.search)
    sample.key("Return")
    assert sample.document.name == "The Salt Quay"


def test_the_word_is_marked_where_it_stands(sample):
    found(sample, "weighed")
    sample.key("Return")
    assert [mark.cursor.selectedText() for mark in sample.page.writing.timed.extraSelections()] == ["weighed"]


def test_words_are_indexed_while_the_list_is_folded_away(sample):
    sample.key("F9")
    sample.window.workspace.put("", sample.campaign.get("sample-gulls").but(notes="A zither hangs here."))
    sample.qtbot.waitUntil(lambda: "sample-gulls" in sample.campaign.directory.index.entries)
    assert not sample.window.sidebar.isVisible()
