"""The editor of a place, a faction, an item or a handout."""

from sea_desktop.rules.base.note_types import NOTE_TYPES
from sea_desktop.rules.shared.note import NoteSheet
from sea_desktop.ui.editors.tab import NAME, Tab, TabKey
from sea_desktop.ui.generated.note_page import Ui_NotePage
from sea_desktop.ui.links.pane import LinkedPage
from sea_desktop.ui.widgets.inputs import fill
from sea_desktop.words import tr


class NotePage(LinkedPage[NoteSheet]):
    def build(self) -> None:
        self.form = self.load(Ui_NotePage())
        self.form.portrait.form.choose.setText(tr("Picture…"))
        fill(self.form.type, ((type, titles.one) for type, titles in NOTE_TYPES.items()))


TABS: tuple[Tab[NoteSheet], ...] = (Tab(TabKey.NOTES, NotePage, (NAME,)),)
