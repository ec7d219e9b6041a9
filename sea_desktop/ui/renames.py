"""The renames that mentions have yet to follow."""

from collections.abc import Mapping

from sea_desktop.rules.base.document import Document
from sea_desktop.rules.base.text import same
from sea_desktop.rules.links.renaming import Rename, is_known_by_name, is_mentioned, remembering
from sea_desktop.storage.campaign import Campaign


class Renames:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self.waiting: dict[str, Rename] = {}

    def noting(self, documents: Mapping[str, Document | None]) -> dict[str, Document | None]:
        """An edit that is about to be made. From its first letter, a renamed document remembers its old name."""
        noted = dict(documents)
        for id, new in documents.items():
            old = self._campaign.get(id)
            renamed = old and new and id not in self.waiting and not same(old.name, new.name)
            if not (renamed and old and new):
                continue
            # The new name may be the secret, until the user says that it is not.
            if masked := is_known_by_name(old, context := self._campaign.context()):
                new = new.but(alias=old.name)
            if masked or old.alias or is_mentioned(old, context):
                self.waiting[id] = Rename(id, old.name)
                noted[id] = remembering(new, old.name)
        return noted

    def finished(self) -> list[Rename]:
        """One that has no new name yet goes on waiting."""
        done = [one for one in self.waiting.values() if not (found := self._campaign.get(one.id)) or found.name.strip()]
        self.waiting = {id: one for id, one in self.waiting.items() if one not in done}
        return done

    def would_change(self) -> set[str]:
        context = self._campaign.context()
        return {one.id for rename in self.waiting.values() for one in rename.followed(context, public=False)}
