"""When two names are one name."""

import unicodedata

# Letters and a Braille pattern that are drawn as nothing.
_BLANK = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800"), " ")


def same_name_key(name: str) -> str:
    """The same for names that look alike, and empty for one that cannot be seen."""
    plain = unicodedata.normalize("NFKC", name).casefold().translate(_BLANK)
    seen = "".join(each for each in plain if unicodedata.category(each) != "Cf" and not "\ufe00" <= each <= "\ufe0f")
    return " ".join(seen.replace("\u034f", "").split())
