"""The field names that mypy cannot see: those in the forms, and those by which a finding finds its tab."""

import shutil
from pathlib import Path
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin
from xml.etree import ElementTree

import pytest
from PySide6.QtWidgets import QLineEdit, QWidget

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.field_names import has_path
from sea_desktop.rules.base.model import Model
from sea_desktop.rules.base.paths import dotted, path_of
from sea_desktop.rules.kinds import KINDS
from sea_desktop.ui.editors.binding import Bindings
from sea_desktop.ui.editors.page import Page
from sea_desktop.ui.editors.registry import EDITORS, tabs_for
from sea_desktop.ui.editors.subject import Subject
from tests.support import campaign_of, make, sheet_of

ROOT = Path(__file__).parents[3]
# What no page edits: a scene is named after its encounter, and only a hand-written foe has Experience.
ON_NO_TAB = {("scene", 1): {"name"}, ("scene", 2): {"name"}, ("villain", 1): {"ledger"}, ("henchman", 1): {"ledger"}}


def fields_in_the_forms():
    for file in (ROOT / "forms").glob("*.ui"):
        form = ElementTree.parse(file)
        for widget in form.iter("widget"):
            if field := widget.findtext("property[@name='field']/string"):
                yield f"Ui_{form.findtext('class')}", widget.get("name"), field


def nonsense(annotation, number):
    """A value of a type in which every list has a member, and no name is in any pack."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Union, UnionType):
        return nonsense(arguments[0], number)
    if origin is Literal:
        return arguments[number % len(arguments)]
    if origin is tuple:
        return [nonsense(arguments[0], number)]
    if origin is dict:
        return {"Nonsense": nonsense(arguments[1], number)}
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return {name: nonsense(field.annotation, number) for name, field in annotation.model_fields.items()}
    return {str: "Nonsense", int: number, bool: False}.get(annotation)


def faulty(kind):
    """Documents that earn as many findings as they can."""
    yield kind.new("blank")
    own = {name: field for name, field in kind.model.model_fields.items() if name not in Document.model_fields}
    for number in (1, 2, 3, 4, 10):
        data = {name: nonsense(field.annotation, number) for name, field in own.items()}
        data.pop("improvised", None)  # whole documents, which have their own turn
        yield kind.new("faulty").with_data(data)
        if "totals" in data:
            yield kind.new("faulty").with_data(data | {"totals": None})


def test_every_field_of_every_form_is_in_each_kind_that_shows_it(user):
    resolved = set()
    for kind in KINDS.values():
        document = kind.new("elsewhere")
        if "stories" in kind.model.model_fields:  # for the fields that lie inside the chosen one
            document = document.with_data({"stories": [{"name": "Vendetta"}]})
        subject = Subject(user.window.workspace, sheet_of(document))
        for tab in tabs_for(document):
            page = tab.page(subject)
            page.refresh()
            bindings = Bindings(page, subject, page.base)
            for widget in bindings.widgets:
                path = bindings.path(widget)
                assert path and has_path(kind.model, path), (kind, tab.key, widget.objectName())
                resolved.add((type(page.form).__name__, widget.objectName(), widget.property("field")))
            page.deleteLater()
    assert resolved >= set(fields_in_the_forms())  # a drawn page makes some of its own


@pytest.mark.parametrize("field", ["natoin", "play.wunds", "totals.skils", ".gaol", "name.first"])
def test_a_field_that_does_not_exist_is_not_shown_as_empty(user, qtbot, field):
    qtbot.addWidget(owner := QWidget())
    QLineEdit(owner).setProperty("field", field)
    subject = Subject(user.window.workspace, sheet_of(make("hero", stories=[{"id": "one"}])))
    with pytest.raises(AttributeError, match=field):
        Bindings(owner, subject, lambda: path_of("stories.one")).show()


def test_every_tab_of_every_document_opens(launch, tmp_path):
    user = launch(shutil.copytree(ROOT / "tests" / "formats" / "1", tmp_path / "old"))
    workspace, editors = user.window.workspace, set()
    for kind in KINDS.values():
        if kind.name != "campaign":
            workspace.put("", kind.new(f"new{kind.name}{kind.edition}".replace("_", ""), "New"))
    for id in list(user.campaign.summaries()):
        workspace.revealed.emit(id)
        assert user.document.id == id
        editor = user.window.editor
        editors.add(tuple(tabs_for(user.document)))
        for tab in editor.shown_tabs:
            editor.show_tab(tab.key)
            assert isinstance(user.page, Page) and user.page.isVisible()
    assert editors >= {tuple(load()) for load in EDITORS.values()}


@pytest.mark.parametrize("kind", KINDS.values(), ids=lambda kind: f"{kind.name}-{kind.edition}")
def test_every_findings_field_leads_to_a_tab(kind):
    fields = [field for tab in tabs_for(kind.new("")) for field in tab.fields]
    findings = [finding for one in faulty(kind) for finding in sheet_of(one, campaign_of(one)).findings]
    assert findings
    lost = {finding.field for finding in findings if not any(map(finding.within, fields))}
    assert lost <= ON_NO_TAB.get((kind.name, kind.edition), set())


@pytest.mark.parametrize("kind", [kind for kind in KINDS.values() if kind.edition == 2], ids=lambda kind: kind.name)
def test_a_tab_that_several_kinds_share_names_fields_that_each_has(kind):
    fields = [dotted(field) for tab in tabs_for(kind.new("")) for field in tab.fields]
    assert [field for field in fields if not has_path(kind.model, path_of(field))] == []
