"""Keeps the .po files in step with the source, and says what is wrong with them."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from companion.language.sources import Found


def _read(path: Path) -> Catalog:
    return read_po(BytesIO(path.read_bytes() if path.exists() else b""), locale=path.stem)


def _forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def _placeholders(*forms: str) -> set[str]:
    return {name for form in forms for _text, name, _spec, _how in Formatter().parse(form) if name is not None}


def update(path: Path, sentences: Sequence[Found]) -> None:
    """Adds new sentences untranslated, and drops those that are no longer used. Keeps translators' comments."""
    old, new = _read(path), Catalog(locale=path.stem)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]  # Babel releases disagree on these, so the file decides.
    known = {_forms(each.id): each for each in old}
    for sentence in sentences:
        blank = Message(sentence, "" if isinstance(sentence, str) else ("",) * new.num_plurals)
        was = known.get(_forms(sentence), blank)
        new.add(sentence, was.string, user_comments=was.user_comments).flags = was.flags & {"fuzzy"}
    write_po(body := BytesIO(), new, width=0, omit_header=True)
    # Babel's own header has dates and names, which would change at every update.
    fields = f"Language: {path.stem}", "Content-Type: text/plain; charset=utf-8", f"Plural-Forms: {new.plural_forms}"
    header = 'msgid ""\nmsgstr ""\n' + "".join(f'"{field}\\n"\n' for field in fields)
    path.write_bytes(header.encode() + b"\n" + body.getvalue().rstrip() + b"\n")


def faults(path: Path, sentences: Sequence[Found]) -> Iterator[str]:
    catalogue = _read(path)
    held = {_forms(each.id): each for each in catalogue if each.id}
    for english in map(_forms, sentences):
        message = held.pop(english, None)
        if fault := _fault(english, message, catalogue.num_plurals) if message else "missing":
            yield f"{path.name}: {fault}: {english[0]}"
    yield from (f"{path.name}: no longer used: {english[0]}" for english in held)


def _fault(english: tuple[str, ...], message: Message, plurals: int) -> str:
    forms, offered = _forms(message.string), _placeholders(*english)
    if not all(form.strip() for form in forms) or len(forms) != (plurals if english[1:] else 1):
        return "not translated"
    if message.fuzzy:
        return "fuzzy"
    try:
        used = [_placeholders(form) for form in forms]
    except ValueError:
        return "a stray brace"
    # A singular may say "this one" in place of its count.
    used[0] |= offered & {"count"} if english[1:] and plurals > 1 else set()
    return "placeholders differ" if any(each != offered for each in used) else ""
