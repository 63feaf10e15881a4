"""Picture files as phones save them, and the pictures that the table shows."""

import random
import struct
import tracemalloc
import zlib

import cv2
import numpy as np
import pytest

from tests.vision.scenes import HAND, at_rest, drawn_dice, read_window
from vision import read_cup
from vision.area import Area
from vision.pictures.decoding import MAX_MEGABYTES, PictureError, decode_picture, load_picture
from vision.pictures.marking import annotate, cup_picture, window_picture
from vision.simulator import Stage

PICTURE = drawn_dice([2, 5, 6])
FORMATS = [".jpg", ".png", ".webp", ".bmp", ".tiff"]
pytestmark = pytest.mark.filterwarnings("ignore:::PIL.TiffImagePlugin")


def encoded(picture, suffix, *options):
    return cv2.imencode(suffix, picture, list(options))[1].tobytes()


def decoded(jpeg):
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)


def with_exif(jpeg, exif):
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 8) + b"Exif\0\0" + exif + jpeg[2:]


def with_size(raw, suffix, side):
    layout = {".jpg": ">HH", ".png": ">II", ".bmp": "<ii"}[suffix]
    size = PICTURE.shape[:2] if suffix == ".jpg" else PICTURE.shape[1::-1]
    raw = raw.replace(struct.pack(layout, *size), struct.pack(layout, side, side), 1)
    return raw[:29] + struct.pack(">I", zlib.crc32(raw[12:29])) + raw[33:] if suffix == ".png" else raw


def with_photoshops_header(bmp):
    return b"BM" + struct.pack("<IIII", len(bmp) + 16, 0, 70, 56) + bmp[18:54] + bytes(16) + bmp[54:]


def with_a_damaged_comment(png):
    return png[:33] + b"\0\0\0\3tEXta\0bXXXX" + png[33:]


@pytest.fixture
def load(tmp_path):
    def load(raw):
        (tmp_path / "würfel 骰子.jpg").write_bytes(raw)
        return load_picture(tmp_path / "würfel 骰子.jpg")

    return load


@pytest.mark.parametrize(
    "raw",
    [
        *(pytest.param(encoded(PICTURE, suffix), id=suffix) for suffix in FORMATS),
        pytest.param(encoded(PICTURE, ".webp", cv2.IMWRITE_WEBP_QUALITY, 90), id="lossy webp"),
        pytest.param(encoded(PICTURE, ".jpg", cv2.IMWRITE_JPEG_PROGRESSIVE, 1), id="progressive"),
        pytest.param(encoded(PICTURE, ".jpg") + b"a motion photo's video", id="trailer"),
        pytest.param(encoded(PICTURE.astype(np.uint16) * 257, ".png"), id="16 bit"),
        pytest.param(encoded(PICTURE.astype(np.uint16) * 16, ".tiff"), id="12 bits in 16"),
        pytest.param(encoded(PICTURE / np.float32(255), ".tiff", cv2.IMWRITE_TIFF_COMPRESSION, 1), id="floats"),
        pytest.param(with_exif(encoded(PICTURE, ".jpg"), b"II*\0\x08\0\0\0\x09"), id="damaged exif"),
        pytest.param(with_a_damaged_comment(encoded(PICTURE, ".png")), id="damaged comment"),
        pytest.param(with_photoshops_header(encoded(PICTURE, ".bmp")), id="longer header"),
        pytest.param(encoded(cv2.cvtColor(PICTURE, cv2.COLOR_BGR2BGRA), ".png"), id="alpha"),
    ],
)
def test_every_format_gives_the_same_picture_whatever_its_name(load, raw):
    frame = load(raw)
    assert (frame.dtype, frame.shape) == (np.uint8, PICTURE.shape)
    assert cv2.absdiff(frame, PICTURE).mean() < 3


def test_a_grey_picture_is_read(load):
    assert read_cup(load(encoded(cv2.cvtColor(PICTURE, cv2.COLOR_BGR2GRAY), ".jpg"))).values == [2, 5, 6]


def test_a_die_that_was_made_transparent_is_not_read(load):
    picture = cv2.cvtColor(PICTURE, cv2.COLOR_BGR2BGRA)
    picture[:, :180, 3] = 0
    assert read_cup(load(encoded(picture, ".png"))).values == [5, 6]


def test_exif_turns_the_picture_upright(load):
    exif = b"II*\0" + struct.pack("<IHHHIII", 8, 1, 0x112, 3, 1, 6, 0)
    lying = with_exif(encoded(cv2.rotate(PICTURE, cv2.ROTATE_90_COUNTERCLOCKWISE), ".jpg"), exif)
    assert cv2.absdiff(load(lying), PICTURE).mean() < 3
    assert cv2.absdiff(decode_picture(lying, 240), cv2.resize(PICTURE, (240, 120))).mean() < 3


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize(("longest", "shape"), [(100, (50, 100)), (480, (240, 480)), (2000, (240, 480))])
def test_an_upload_is_shrunk_but_never_enlarged(suffix, longest, shape):
    assert decode_picture(encoded(PICTURE, suffix), longest).shape == (*shape, 3)


def test_fifty_megapixels_are_read(load):
    photo = np.full((6144, 8160, 3), PICTURE[0, 0], np.uint8)
    photo[2000:4400, 1000:5800] = drawn_dice([2, 5, 6], 600)
    jpeg = encoded(photo, ".jpg")
    tracemalloc.start()
    small, peak = decode_picture(jpeg, 2000), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert small.nbytes <= peak < photo.nbytes / 4
    for reading in (read_cup(load(jpeg)), read_cup(small)):
        assert (reading.status, reading.values) == ("ok", [2, 5, 6])


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".bmp"])
def test_too_many_pixels_are_refused_from_the_header(load, suffix):
    with pytest.raises(PictureError, match="30000 x 30000 pixels is over the limit") as refusal:
        load(with_size(encoded(PICTURE, suffix), suffix, 30000))
    assert refusal.value.cause == "too_large"


def test_a_vast_webp_is_refused_from_the_header(load):
    raw = encoded(PICTURE, ".webp")
    with pytest.raises(PictureError, match="over the limit of 65 megapixels") as refusal:
        load(raw[:21] + struct.pack("<I", 16000 | 16000 << 14) + raw[25:])
    assert refusal.value.cause == "too_large"


def test_too_many_bytes_are_refused(tmp_path):
    with (tmp_path / "huge.jpg").open("wb") as file:
        file.truncate(MAX_MEGABYTES * 10**6 + 1)
    with pytest.raises(PictureError, match="over the limit of 256 MB"):
        load_picture(tmp_path / "huge.jpg")


@pytest.mark.parametrize(
    ("raw", "message", "cause"),
    [
        (b"", "it is empty", "empty"),
        (b"BMW dice, 5 of them", "not a JPEG", "no_picture"),
        (b"\0\0\0\x18ftypheic", "export it as JPEG", "heic"),
        (encoded(PICTURE[:8, :8], ".png"), "too small", "too_small"),
        *((encoded(PICTURE, suffix)[:end], "cut short", "cut_short") for suffix in FORMATS for end in (24, -400)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_whole_picture_is_refused_in_one_line(load, raw, message, cause, capfd):
    with pytest.raises(PictureError, match=f"würfel.*{message}") as refusal:
        load(raw)
    assert refusal.value.cause == cause
    assert capfd.readouterr().err == ""


def test_a_mangled_header_is_refused_or_loads(load):
    rng, outcomes = random.Random(1), set()
    for raw in [encoded(PICTURE[80:160, 80:160], suffix) for suffix in FORMATS] * 60:
        mangled = bytearray(raw)
        mangled[rng.choice([1, -1]) * rng.randrange(180)] = rng.randrange(256)
        try:
            frame = load(mangled)
            outcomes.add((frame.dtype.name, frame.shape[2]))
        except PictureError:
            outcomes.add("refused")
    assert outcomes == {("uint8", 3), "refused"}


def test_annotate_marks_each_die_on_a_copy():
    frame = PICTURE.copy()
    marked = annotate(frame, read_cup(frame))
    assert np.array_equal(frame, PICTURE)
    changed = (marked != frame).any(axis=2)[60:]
    assert [bool(changed[:, x - 15 : x + 15].any()) for x in range(60, 480, 60)] == [False, True] * 3 + [False]


def test_nothing_outside_the_window_reaches_its_pictures():
    stage = Stage("table", 1, 6)
    frame, (x, y, radius) = at_rest(stage, stage.throw(HAND)), stage.windows[0].circle
    reading = read_window(stage, frame)
    rows, columns = np.ogrid[: frame.shape[0], : frame.shape[1]]
    other = np.where((np.hypot(columns - x, rows - y) > radius + 0.01)[..., None], 255 - frame, frame)
    assert window_picture(Area.of(frame, (x, y, radius))) == window_picture(Area.of(other, (x, y, radius)))
    assert cup_picture(Area.of(frame, (x, y, radius)), reading, "below") == cup_picture(
        Area.of(other, (x, y, radius)), reading, "below"
    )
    assert len(cup_picture(Area.of(frame, (x, y, radius)), reading, "below")) < 40_000
    assert read_cup(decoded(window_picture(Area.of(frame, (x, y, radius)))), "below").values == HAND


@pytest.mark.parametrize(("view", "side"), [("above", 0.25), ("below", 0.75)])
def test_a_cup_is_shown_as_its_owner_sees_it(view, side):
    frame = np.hstack([drawn_dice([4]), np.full((240, 240, 3), PICTURE[0, 0], np.uint8)])
    shown = decoded(cup_picture(Area.of(frame, None), read_cup(frame, view), view))
    for die_or_badge in (shown.min(axis=2) > 200, (shown[..., 1] > 170) & (shown[..., 2] < 110)):
        assert np.nonzero(die_or_badge)[1].mean() / shown.shape[1] == pytest.approx(side, abs=0.02)
