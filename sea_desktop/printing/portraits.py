"""Reading a portrait for print."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

PIXELS = (320, 384)  # about 300 dpi in the masthead; a photograph is not carried at full size


def portrait_jpeg(path: Path) -> bytes | None:
    """The picture upright, cropped to the frame and on white, or None if it cannot be read."""
    try:
        with Image.open(path) as picture:
            picture.draft("RGB", (2 * PIXELS[1], 2 * PIXELS[1]))
            upright = ImageOps.exif_transpose(picture).convert("RGBA")
    except Exception:  # each decoder has its own errors for a damaged file
        return None
    cropped = ImageOps.fit(upright, PIXELS, Image.Resampling.LANCZOS, centering=(0.5, 0.3))
    flat = Image.new("RGB", PIXELS, "white")
    flat.paste(cropped, mask=cropped)
    saved = BytesIO()
    flat.save(saved, "JPEG", quality=90)
    return saved.getvalue()
