"""Every copy of a document that was sent or received, kept unthinned so that a later merge has a common version."""

import contextlib
import json
import re
from dataclasses import replace
from pathlib import Path

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.lineage import Lineage, joined_lineage
from sea_desktop.rules.merging.stamps import stamped, trimmed
from sea_desktop.rules.review.context import D
from sea_desktop.storage import files
from sea_desktop.storage.documents import readable_document, to_bytes
from sea_desktop.storage.private import PrivateFolder, folder_name

_NAME = re.compile(r"(\d+)~([0-9a-f]+)~(ours|theirs)~(\d+)\.json")


@frozen
class Copy:
    folder: Path
    number: int
    stamp: str
    # Our document descends from it. A copy that changed ours is named in the document, so that Undo takes it back.
    ours: bool
    edited: int  # when it was last saved, if that was after it was sent; otherwise 0

    @property
    def path(self) -> Path:
        return self.folder / f"{self.number:05}~{self.stamp}~{'ours' if self.ours else 'theirs'}~{self.edited}.json"

    def document(self) -> Document | None:
        return readable_document(self.path)

    def lineage(self) -> Lineage:
        try:
            return {str(stamp): str(cuts) for stamp, cuts in json.loads(self.path.read_bytes())["lineage"].items()}
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return {}


class Copies:
    def __init__(self, private: PrivateFolder) -> None:
        self._private = private

    def _folder(self, id: str) -> Path:
        return self._private.path / "copies" / folder_name(id)

    def held(self, id: str) -> list[Copy]:
        """Oldest first."""
        folder, found = self._folder(id), []
        with contextlib.suppress(OSError):
            for parts in filter(None, map(_NAME.fullmatch, files.names_in(folder))):
                found.append(Copy(folder, int(parts[1]), parts[2], parts[3] == "ours", int(parts[4])))
        return sorted(found, key=lambda copy: (copy.number, copy.stamp))

    def ancestry(self, document: Document) -> Lineage:
        """All that a document descends from."""
        return joined_lineage(*(copy.lineage() for copy in self.held(document.id) if copy.ours), document.lineage)

    def outgoing(self, document: D) -> D:
        """The document that a copy is made from."""
        return document.model_copy(update={"lineage": self.ancestry(document)})

    def keep(self, stamp: str, document: Document, *, ours: bool, edited: int = 0) -> None:
        held = self.held(document.id)
        with self._private.writing("copies"):
            if known := next((copy for copy in held if copy.stamp == stamp), None):
                known.path.rename(replace(known, ours=ours or known.ours).path)
            else:
                copy = Copy(self._folder(document.id), held[-1].number + 1 if held else 1, stamp, ours, edited)
                self._private.put(copy.path, to_bytes(document))

    def sent(self, copy: D) -> D:
        """Stamp and keep a copy that is leaving. If nothing has changed, the last one goes again."""
        latest = next((one.document() for one in reversed(self.held(copy.id)) if one.ours), None)
        if latest and trimmed(copy.lineage).keys() <= latest.lineage.keys():
            again = copy.model_copy(update={"lineage": latest.lineage})
            if stamped(again)[1] is again:  # the last one's stamp fits it
                return again
        stamp, copy = stamped(copy)
        if copy.id:
            self.keep(stamp, copy, ours=True)
        return copy

    def note_sent(self, copy: Document) -> None:
        if copy.id:
            self.keep(*stamped(copy), ours=True)

    def disown(self, id: str) -> None:
        """A document that comes in afresh does not descend from what a deleted one of its id once sent."""
        with contextlib.suppress(OSError):
            for copy in self.held(id):
                copy.path.rename(replace(copy, ours=False).path)

    def _parting(self, id: str, file: str) -> Path:
        return self._folder(id) / f"before~{folder_name(file)}.json"

    def note_parting(self, file: str, before: Document) -> None:
        """Keep the version from which a conflicted copy of ours began."""
        with self._private.writing("copies"):
            self._private.put(self._parting(before.id, file), to_bytes(before))

    def parting(self, id: str, file: str) -> Document | None:
        return readable_document(self._parting(id, file))
