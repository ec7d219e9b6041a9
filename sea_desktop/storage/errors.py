"""Failures that the user is told about in plain words."""

import errno
from pathlib import Path


class FileProblem(Exception):
    """Something is wrong with a file. The text names the file and says what."""

    def __init__(self, file: Path | str, reason: str) -> None:
        super().__init__(file, reason)
        self.file = file
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.file}: {self.reason}"


class Unreadable(FileProblem):
    pass


class NotOurs(Unreadable):
    """A sound file of a format or kind that this program does not know. It is never written to."""


class Unwritable(FileProblem):
    pass


class Busy(Unwritable):
    """Another program is in the way, and will probably be done in a moment."""


_CAUSES = {
    errno.ELOOP: "It is a link that leads back to itself.",
    errno.ENOSPC: "The disk is full.",
    errno.EROFS: "The disk is read-only.",
    errno.EACCES: "It is read-only, or another program has locked it.",
    errno.EPERM: "It is read-only, or another program has locked it.",
    errno.ENOENT: "There is no such file or folder.",
    errno.ENOTDIR: "There is no such folder.",
    errno.ENAMETOOLONG: "That name is too long.",
    errno.EISDIR: "That is a folder, not a file.",
}


def cause(error: OSError) -> str:
    return _CAUSES.get(error.errno or 0, f"The system says: {error.strerror or error}.")
