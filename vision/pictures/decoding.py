"""Picture files as phones save them. Pillow reads the size, so that a huge one is refused before OpenCV decodes it."""

import io
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import cv2
import numpy as np

from vision.area import SMALLEST_SIDE
from vision.frames import Array, Frame

MAX_MEGAPIXELS = 65
MAX_MEGABYTES = 256

Cause = Literal["empty", "no_picture", "cut_short", "heic", "avif", "video", "too_large", "too_small", "unreadable"]

_JPEG = b"\xff\xd8"
_A_PICTURE = re.compile(rb"\xff\xd8|\x89PNG|RIFF.{4}WEBP|BM.{13}\0\0\0|II\*\0|MM\0\*", re.DOTALL)
"""How the five formats begin, which tells a damaged picture from a file that is none."""
_REDUCED = {8: cv2.IMREAD_REDUCED_COLOR_8, 4: cv2.IMREAD_REDUCED_COLOR_4, 2: cv2.IMREAD_REDUCED_COLOR_2}

warnings.filterwarnings("ignore", module=r"PIL\.")  # It warns of damaged EXIF data, which does no harm here.


class PictureError(ValueError):
    """What cannot be used as a picture. The message says why in English, and `cause` says it for a program."""

    def __init__(self, message: str, cause: Cause) -> None:
        super().__init__(message)
        self.cause = cause

    def about(self, path: str | Path) -> "PictureError":
        """The same error, naming the file."""
        return PictureError(f"{path}: {self}", self.cause)


def load_picture(path: str | Path) -> Frame:
    """Reads a JPEG, PNG, WebP, BMP or TIFF file, upright as its EXIF says, as 8-bit BGR. Errors name the file."""
    try:
        # Python opens the file, since OpenCV cannot take every name on every system.
        with Path(path).open("rb") as file:
            limit = MAX_MEGABYTES * 10**6
            if Path(path).stat().st_size > limit or len(data := file.read(limit + 1)) > limit:
                raise PictureError(f"it is over the limit of {MAX_MEGABYTES} MB", "too_large")
        return decode_picture(data)
    except OSError as error:
        raise PictureError(f"{path}: {error.strerror or error}", "unreadable") from error
    except PictureError as error:
        raise error.about(path) from error


def decode_picture(data: bytes, longest: int | None = None) -> Frame:
    """The same for a file's bytes, shrunk if a side is over `longest` pixels. A large JPEG is decoded small."""
    width, height = _size(data)
    times = max(max(width, height) / longest, 1) if longest else 1
    check_size(width, height, times)
    try:
        with quiet():
            picture = _decode(data, times)
    except cv2.error as error:
        raise PictureError("it is damaged, or too large for this machine's memory", "unreadable") from error
    return fit(picture, longest) if longest else picture


def check_size(width: int, height: int, times_shrunk: float = 1) -> None:
    if width * height > MAX_MEGAPIXELS * 10**6:
        raise PictureError(f"{width} x {height} pixels is over the limit of {MAX_MEGAPIXELS} megapixels", "too_large")
    if min(width, height) / times_shrunk < SMALLEST_SIDE:
        raise PictureError(f"{width} x {height} pixels is too small to show a die", "too_small")


def fit(picture: Frame, longest: int) -> Frame:
    """The picture itself, or a smaller one if a side is over `longest` pixels."""
    height, width = picture.shape[:2]
    if (scale := longest / max(height, width)) >= 1:
        return picture
    size = (max(round(width * scale), 1), max(round(height * scale), 1))
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)


def _cut_short() -> PictureError:
    return PictureError("it is damaged or cut short", "cut_short")


def _size(data: bytes) -> tuple[int, int]:
    # It takes 3 MB, which a table that is sent no photograph can do without.
    from PIL import Image, ImageFile, TiffImagePlugin

    ImageFile.LOAD_TRUNCATED_IMAGES = True  # A damaged comment does no harm, and Pillow decodes nothing here.
    file, Image.MAX_IMAGE_PIXELS = io.BytesIO(data), None
    try:
        if data.startswith(tuple(TiffImagePlugin.PREFIXES)):  # Pillow opens no TIFF of floats, but can read its tags.
            (tags := Image.Exif()).load(data)
            return int(tags[TiffImagePlugin.IMAGEWIDTH]), int(tags[TiffImagePlugin.IMAGELENGTH])
        if data.startswith(b"BM") and _A_PICTURE.match(data):  # Bookworm's Pillow refuses Photoshop's header.
            length, width, height = struct.unpack_from("<2xI12xHH" if data[14] == 12 else "<2xI12xii", data)
            if length > len(data):
                raise EOFError
            return width, abs(height)
        picture = Image.open(file, formats=("JPEG", "PNG", "WEBP"))
        if data.startswith(_JPEG):
            # The decoder would paint the missing part grey, and the dice that remain would pass for the whole hand.
            data.index(b"\xff\xd9", file.tell())
        elif picture.format == "PNG":
            picture.verify()  # Else the decoder writes its own complaint to stderr.
        return picture.size
    except (OSError, EOFError, SyntaxError, ValueError, TypeError, LookupError, struct.error) as error:
        if _A_PICTURE.match(data):
            raise _cut_short() from error
    if data[4:8] == b"ftyp":
        brands = data[8 : min(max(int.from_bytes(data[:4]), 12), 64)]
        if b"avi" in brands:
            raise PictureError("it is AVIF: export it as JPEG", "avif")
        if brands.startswith((b"hei", b"hev", b"mif", b"msf")):
            raise PictureError("it is HEIC: export it as JPEG", "heic")
        raise PictureError("it is a video, and not a picture", "video")
    if not data:
        raise PictureError("it is empty", "empty")
    raise PictureError("it is not a JPEG, PNG, WebP, BMP or TIFF picture", "no_picture")


@contextmanager
def quiet() -> Iterator[None]:
    """OpenCV logs a damaged file on stderr, where the error that names it should be the only line."""
    log = getattr(cv2.utils, "logging", cv2)  # It moved after 4.6.
    level = log.setLogLevel(0)
    try:
        yield
    finally:
        log.setLogLevel(level)


def _decode(data: bytes, times_too_large: float) -> Frame:
    encoded, flags = np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH
    if data.startswith(_JPEG):
        flags = next((reduced for times, reduced in _REDUCED.items() if times <= times_too_large), flags)
    elif (flattened := _without_transparency(encoded)) is not None:
        return flattened
    picture = cv2.imdecode(encoded, flags)
    if picture is None:
        raise _cut_short()
    return _eight_bit(picture)


def _without_transparency(encoded: Array) -> Frame | None:
    """What is transparent may hold any colour, even dice that were rubbed out. Grey suits light and dark dice alike."""
    whole = cv2.imdecode(encoded, cv2.IMREAD_UNCHANGED)
    if whole is None or whole.shape[2:] != (4,) or whole[..., 3].min() == whole[..., 3].max():
        return None
    picture = _eight_bit(whole)
    alpha = cv2.cvtColor(picture[..., 3], cv2.COLOR_GRAY2BGR)
    return np.asarray(cv2.add(cv2.multiply(picture[..., :3], alpha, scale=1 / 255), (255 - alpha) // 2), np.uint8)


def _eight_bit(picture: Array) -> Frame:
    if picture.dtype == np.uint8:
        return picture
    # Cameras often put 10 or 12 bits in a 16-bit file, which would be nearly black at face value.
    peak = float(picture.max())
    full = next((2**bits - 1 for bits in (1, 8, 10, 12, 14, 16) if peak < 2**bits), peak)
    return np.asarray(cv2.convertScaleAbs(picture, alpha=255 / full), np.uint8)
