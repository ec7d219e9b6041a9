"""Where one step of Undo ends and the next begins, while someone types."""

from sea_desktop.frozen import frozen
from sea_desktop.rules.base.model import Model
from sea_desktop.rules.base.typed_text import Splice

PAUSE_SECONDS = 1.5


def _changed_text(old: object, new: object) -> tuple[str, str] | None:
    """The first text that differs between two versions of something."""
    if isinstance(old, str | None) and isinstance(new, str | None):
        return old or "", new or ""
    if isinstance(old, Model) and isinstance(new, Model):
        pairs = list(zip(old.__dict__.values(), new.__dict__.values(), strict=False))
    elif isinstance(old, tuple) and isinstance(new, tuple):
        if all(isinstance(one, str) for one in (*old, *new)):  # names that are typed in one box
            return "".join(old), "".join(new)
        pairs = list(zip(old, new, strict=False))
    else:
        return None
    return next((_changed_text(one, other) for one, other in pairs if one != other), None)


@frozen
class Stroke:
    """One edit in a run of typing, or of stepping a number."""

    place: object
    time: float
    splice: Splice | None  # None for a number

    @classmethod
    def between(cls, old: Model | None, new: Model | None, place: object, time: float) -> "Stroke":
        texts = _changed_text(old, new)
        return cls(place, time, Splice.between(*texts) if texts else None)

    def continues(self, last: "Stroke") -> bool:
        """A step ends at a pause, a paste, a new line, a jump, or a turn between adding and deleting."""
        if self.place != last.place or self.time - last.time > PAUSE_SECONDS:
            return False
        now, then = self.splice, last.splice
        if now is None or then is None:
            return now is None or not now.removed
        reach = now.slack + then.slack
        if len(now.added) == len(then.added) == 1 and not now.removed:
            return then.added != "\n" and abs(now.start - then.start - 1) <= reach
        if len(now.removed) == len(then.removed) == 1 and not (now.added or then.added):
            return abs(now.start - then.start) <= reach + 1
        return False
