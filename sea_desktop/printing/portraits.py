"""Reading a portrait for print."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

PIXELS = (320, 384)  # about 300 dpi in the masthead; a photograph is not carried at full size
_POSTER = (1600, 1600)
_CENTRE = (0.5, 0.3)  # faces are above the middle


def portrait_jpeg(path: Path, *, whole: bool = False, grey: bool = False) -> bytes | None:
    """The picture upright and on white, or None if it cannot be read. Unless `whole`, it is cropped to the frame."""
    try:
        with Image.open(path) as picture:
            picture.draft("RGB", _POSTER if whole else (2 * PIXELS[1], 2 * PIXELS[1]))
            upright = ImageOps.exif_transpose(picture).convert("RGBA")
    except Exception:  # each decoder has its own errors for a damaged file
        return None
    upright.thumbnail(_POSTER)
    cropped = upright if whole else ImageOps.fit(upright, PIXELS, Image.Resampling.LANCZOS, centering=_CENTRE)
    flat = Image.new("RGB", cropped.size, "white")
    flat.paste(cropped, mask=cropped)
    saved = BytesIO()
    (flat.convert("L") if grey else flat).save(saved, "JPEG", quality=90)
    return saved.getvalue()


def shape_of(jpeg: bytes) -> float:
    """Its width over its height."""
    with Image.open(BytesIO(jpeg)) as picture:
        return picture.width / picture.height


def within_frame(jpeg: bytes) -> bytes:
    """The part of a checked portrait that a page shows, as sharp as it was."""
    with Image.open(BytesIO(jpeg)) as picture:
        scale = min(picture.width / PIXELS[0], picture.height / PIXELS[1])
        size = max(1, round(PIXELS[0] * scale)), max(1, round(PIXELS[1] * scale))
        if size == picture.size:
            return jpeg
        saved = BytesIO()
        ImageOps.fit(picture, size, Image.Resampling.LANCZOS, centering=_CENTRE).save(saved, "JPEG", quality=90)
    return saved.getvalue()
