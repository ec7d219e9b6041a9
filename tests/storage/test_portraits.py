from io import BytesIO

import pytest
from PIL import Image

from sea_desktop.storage.errors import Unreadable
from sea_desktop.storage.portraits import add_portrait, portrait_file, shrink


def saved(picture, format="PNG", **options):
    output = BytesIO()
    picture.save(output, format, **options)
    return output.getvalue()


def test_a_portrait_is_shrunk_and_named_by_its_content(tmp_path):
    data = saved(Image.new("RGB", (1800, 600), "red"))
    name = add_portrait(tmp_path, data, "one.png")
    kept = portrait_file(tmp_path, name).read_bytes()
    assert Image.open(BytesIO(kept)).size == (900, 300)
    assert add_portrait(tmp_path, data, "two.png") == add_portrait(tmp_path, kept, name) == name


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112] = 6  # the camera was on its side
    kept = Image.open(BytesIO(shrink(saved(Image.new("RGB", (40, 20)), "JPEG", exif=exif), "photo.jpg")))
    assert (kept.size, dict(kept.getexif())) == ((20, 40), {})


@pytest.mark.parametrize(
    ("mode", "colour", "format", "grey"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", 255),
        ("L", 128, "PNG", 128),
        ("I;16", 0x8080, "PNG", 128),
        ("I;16B", 0x8080, "TIFF", 128),
        ("CMYK", (0, 0, 0, 127), "TIFF", 128),
    ],
)
def test_every_depth_of_colour_keeps_its_look(mode, colour, format, grey):
    kept = Image.open(BytesIO(shrink(saved(Image.new(mode, (8, 8), colour), format), "picture")))
    assert kept.getpixel((4, 4)) == pytest.approx((grey,) * 3, abs=2)


@pytest.mark.parametrize("data", [b"", b"words", saved(Image.linear_gradient("L"))[:100]], ids=["empty", "text", "cut"])
def test_what_is_not_a_picture_is_refused_by_name(tmp_path, data):
    with pytest.raises(Unreadable, match=r"face\.png"):
        add_portrait(tmp_path, data, "face.png")
    assert not list(tmp_path.iterdir())


def test_a_name_cannot_point_outside_the_portraits(tmp_path):
    (tmp_path / "portraits").mkdir()
    (tmp_path / "other.jpg").touch()
    assert portrait_file(tmp_path, "../other.jpg") is None


@pytest.mark.parametrize("size", [(8160, 6144), (12000, 9000), (16320, 12240)], ids=["50", "108", "200"])
def test_a_phones_photograph_is_accepted(size):
    kept = Image.open(BytesIO(shrink(saved(Image.new("L", size, 90), "JPEG"), "photo.jpg")))
    assert kept.width == 900 and kept.height == pytest.approx(900 * size[1] / size[0], abs=1)
    assert kept.getpixel((450, 300)) == pytest.approx((90,) * 3, abs=2)


@pytest.mark.parametrize(("side", "progressive", "limit"), [(16000, False, 250), (7200, True, 50)])
def test_a_jpeg_that_would_fill_the_memory_is_refused(side, progressive, limit):
    small = saved(Image.new("L", (8, 8)), "JPEG", progressive=progressive)
    huge = small.replace(b"\x08\x00\x08\x00\x08\x01\x01", b"\x08" + side.to_bytes(2) * 2 + b"\x01\x01")
    with pytest.raises(Unreadable, match=f"limit of {limit} megapixels"):
        shrink(huge, "photo.jpg")


@pytest.mark.parametrize("brands", [b"heic\0\0\0\0mif1heic", b"heix\0\0\0\0mif1heix", b"mif1\0\0\0\0mif1heic"])
def test_a_heic_picture_is_named_with_what_to_do(brands):
    with pytest.raises(Unreadable, match=r"HEIC.*as a JPEG"):
        shrink(b"\0\0\0\x18ftyp" + brands + bytes(100), "IMG_1.jpg")
