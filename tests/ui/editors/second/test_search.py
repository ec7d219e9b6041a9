"""Searching a Hero's pickers."""

import pytest

from sea_desktop.storage.documents import to_bytes
from tests.support import make

LOOSE = [("Cast-Iron Stomach", "Cast Iron Stomach"), ("dead eye", "Deadeye"), ("hardtokill (tough)", "Hard to Kill")]


@pytest.mark.parametrize(("typed", "name"), LOOSE)
def test_a_picker_the_reference_and_the_campaigns_list_forgive_spaces_and_hyphens(launch, folder, typed, name):
    for title, advantages in (("Ragna", [name]), ("Tam", [])):
        (folder / f"{title}.sea.json").write_bytes(to_bytes(make("villain", name=title, advantages=advantages)))
    user = launch(folder)
    sidebar = user.window.sidebar
    user.type(typed, sidebar.form.search)
    user.qtbot.waitUntil(lambda: [row.title for row in sidebar.model.rows] == ["Ragna"])
    user.new("Hero", "Ana")
    user.tab("Advantages")
    user.take(typed)
    assert user.sheet.facts()["advantages"] == [name]
    user.key("Ctrl+E")
    user.type(typed, user.form.search)
    assert user.texts(user.form.table)[0] == name
