"""Portraits, kept at a size fit for printing and named by their content."""

import hashlib
import io
import os
import warnings
from collections.abc import Iterable
from pathlib import Path

from sea_desktop.storage.errors import Unreadable, Unwritable, cause
from sea_desktop.storage.files import MEGABYTE, write_atomically

PORTRAITS = "portraits"
MAX_PIXELS = 50_000_000
MAX_PICTURE_BYTES = 100 * MEGABYTE
_LONGEST_SIDE = 900
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_PLAIN_JPEG = {"jfif", "jfif_version", "jfif_unit", "jfif_density"}


def portrait_file(folder: Path, name: str) -> Path | None:
    """Only the last part of the name counts, so that a document cannot point outside its campaign."""
    base = name.replace("\\", "/").rpartition("/")[2].rpartition(":")[2]
    path = folder / PORTRAITS / base
    return path if base and os.path.isfile(path) else None  # noqa: PTH113 (it never raises)


def portrait_files(folder: Path, names: Iterable[str]) -> dict[str, Path]:
    return {name: path for name in names if (path := portrait_file(folder, name))}


def shrink(data: bytes, file: Path | str) -> bytes:
    """Any ordinary picture as an upright JPEG on white, without its metadata."""
    from PIL import Image, ImageOps

    too_large = Unreadable(file, f"This picture is larger than the limit of {MAX_PIXELS // 1_000_000} megapixels.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise too_large
            if (
                opened.format == "JPEG"
                and max(opened.size) <= _LONGEST_SIDE
                and opened.info.keys() <= _PLAIN_JPEG
                and opened.mode == "RGB"
            ):
                opened.load()
                return data  # already one of ours, and its name must not change on the way round
            opened.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I;16"):  # converting would clip 16-bit greys to white
                picture = picture.convert("I").point(lambda grey: grey / 257)
            picture = picture.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Unreadable(file, "This is not a picture that can be read. Use a JPEG, PNG or WebP file.") from error
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    flat = Image.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture)
    output = io.BytesIO()
    flat.save(output, "JPEG", quality=88)
    return output.getvalue()


def portrait_name(picture: bytes) -> str:
    return f"{hashlib.sha256(picture).hexdigest()[:20]}.jpg"


def add_portrait(folder: Path, data: bytes, file: Path | str) -> str:
    """Keep a picture in the campaign, and give the name for a document's `portrait`."""
    picture = shrink(data, file)
    name = portrait_name(picture)
    try:
        (folder / PORTRAITS).mkdir(exist_ok=True)
    except OSError as error:
        raise Unwritable(folder, f"The portrait could not be saved. {cause(error)}") from error
    write_atomically(folder / PORTRAITS / name, picture)
    return name
