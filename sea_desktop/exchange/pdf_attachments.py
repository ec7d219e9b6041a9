"""The documents that one of our PDFs carries."""

import io
import logging
from pathlib import Path

from pypdf import PdfReader

from sea_desktop.exchange.archives import MAX_EXPANDED_BYTES
from sea_desktop.storage.errors import Unreadable
from sea_desktop.storage.files import MEGABYTE, SUFFIX

# Without a handler, its remarks on a damaged file would be printed beside our one message.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def attached_documents(data: bytes, file: Path | str) -> list[bytes]:
    found: list[bytes] = []
    room = MAX_EXPANDED_BYTES
    try:
        reader = PdfReader(io.BytesIO(data))
        for attachment in reader.attachment_list:
            if attachment.name.endswith(SUFFIX) and room >= 0:
                found.append(attachment.content)
                room -= len(found[-1])
        ours = not found and reader.metadata is not None and reader.metadata.creator == "Sea Desktop"
    except Exception as error:  # a damaged PDF can make the parser raise nearly anything
        raise Unreadable(file, "This PDF is damaged, cut short or locked with a password.") from error
    if room < 0:
        raise Unreadable(file, f"This PDF expands past the limit of {MAX_EXPANDED_BYTES // MEGABYTE} MB.")
    if ours:
        raise Unreadable(file, "This PDF carries no document. Sheets do, but cards, handouts and blank forms do not.")
    if not found:
        raise Unreadable(file, "This PDF carries no document. Only a sheet that Sea Desktop saved can be imported.")
    return found
