"""A picture file's size in pixels, from its header, so that a huge one can be refused without decoding it."""

import struct

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_CUT_SHORT = "it is damaged or cut short"


def size_in_header(raw: bytes) -> tuple[int, int]:
    """Width and height. Raises `ValueError`, with the cause, for anything but a whole picture in a known format."""
    try:
        if raw.startswith(b"\xff\xd8"):
            return _jpeg(raw)
        if raw.startswith(b"\x89PNG"):
            if b"IEND" not in raw:
                raise ValueError(_CUT_SHORT)
            return _two(">II", raw, 16)
        if raw.startswith(b"RIFF") and raw[8:12] == b"WEBP":
            return _webp(raw)
        if raw.startswith(b"BM") and raw[15:18] == bytes(3):
            if int.from_bytes(raw[2:6], "little") > len(raw):
                raise ValueError(_CUT_SHORT)
            return _two("<HH" if raw[14] == 12 else "<ii", raw, 18)
        if raw.startswith((b"II*\0", b"MM\0*")):
            return _tiff(raw)
    except (struct.error, IndexError, KeyError) as error:
        raise ValueError(_CUT_SHORT) from error
    if raw[4:8] == b"ftyp":
        raise ValueError("it is HEIC, AVIF or a video: export it as JPEG")
    raise ValueError("it is not a JPEG, PNG, WebP, BMP or TIFF picture" if raw else "it is empty")


def _two(layout: str, raw: bytes, at: int) -> tuple[int, int]:
    first, second = struct.unpack_from(layout, raw, at)
    return abs(first), abs(second)


def _jpeg(raw: bytes) -> tuple[int, int]:
    at = 2
    for _ in range(10_000):
        if (at := raw.find(b"\xff", at)) < 0:
            break
        marker = raw[at + 1]
        if marker in _JPEG_FRAMES:
            # The decoder would paint the missing part grey, and the dice that remain would pass for the whole hand.
            if raw.find(b"\xff\xd9", at) < 0:
                break
            height, width = _two(">HH", raw, at + 5)
            return width, height
        at += 1 if marker in (0, 0xFF) else 2 + struct.unpack_from(">H", raw, at + 2)[0]
    raise ValueError(_CUT_SHORT)


def _webp(raw: bytes) -> tuple[int, int]:
    if raw[12:16] == b"VP8X":
        return int.from_bytes(raw[24:27], "little") + 1, int.from_bytes(raw[27:30], "little") + 1
    if raw[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", raw, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = _two("<HH", raw, 26)
    return width & 0x3FFF, height & 0x3FFF


def _tiff(raw: bytes) -> tuple[int, int]:
    order = "<" if raw.startswith(b"II") else ">"
    (directory,) = struct.unpack_from(order + "I", raw, 4)
    (count,) = struct.unpack_from(order + "H", raw, directory)
    tags: dict[int, int] = {}
    for at in range(directory + 2, directory + 2 + 12 * count, 12):
        tag, kind = _two(order + "HH", raw, at)
        tags.setdefault(tag, struct.unpack_from(order + ("H" if kind == 3 else "I"), raw, at + 8)[0])
    return tags[256], tags[257]
