"""Judges an edit that a screen asks for, and pins it to the people whom it means now."""

from collections.abc import Collection

from msgspec.structs import replace

from companion.errors import IllegalError, require
from companion.history.book import Book
from companion.history.edits import Edit, Forget, Merge, Rate, Rename, UndoEdit
from companion.language import _
from companion.language.names import default_number, same_name_key, spelling


def pinned(book: Book, edit: Edit, playing: Collection[str]) -> Edit:
    """`playing` has the names in a game that is on. Raises IllegalError."""
    match edit:
        case Merge():
            return _merge(book, edit)
        case Rename():
            return _rename(book, edit)
        case Forget():
            return replace(edit, person=_player(book, edit.name, edit.person))
        case UndoEdit():
            return _undo(book, edit, playing)
    return edit


def repeated(book: Book, edit: Edit) -> str | None:
    """The edit that has done this already, as when two screens strike one game. One undo then takes it back."""
    head = book.people.head
    for edit_id, made in reversed(book.edits.in_force().items()):
        if isinstance(edit, Rate) and isinstance(made, Rate) and made.game == edit.game:
            return edit_id if made.rated == edit.rated else None
        if isinstance(edit, Rename) and isinstance(made, Rename) and head(made.person or "") == head(edit.person or ""):
            return edit_id if made.to == edit.to == book.people.name(head(made.person or "")) else None
    return None


def _player(book: Book, name: str, person: str | None) -> str:
    people = book.people
    found = (person if person in people.played else people.find(person)) if person else people.find(name)
    if found is None or found in book.edits.forgotten:
        raise IllegalError(_("Nobody called {name} has finished a game", name=name))
    return found


def _merge(book: Book, edit: Merge) -> Merge:
    ids = _player(book, edit.name, edit.person), _player(book, edit.into, edit.into_person)
    (one, other), name, into = map(book.people.head, ids), edit.name, edit.into
    require(one != other, "{name} and {other} are one player already", name=name, other=into)
    require(
        not book.have_met(one, other),
        "{name} and {other} have played in the same game, so they are two people",
        name=name,
        other=into,
    )
    _require_own(book.people.name(other))
    return replace(edit, person=ids[0], into_person=ids[1])


def _rename(book: Book, edit: Rename) -> Rename:
    person, owner, head = _player(book, edit.name, edit.person), book.people.find(edit.to), book.people.head
    require(same_name_key(edit.to), "A name needs a letter that can be seen")
    _require_own(edit.to)
    is_free = owner is None or head(owner) == head(person)
    require(is_free, "There is a player called {name} already: merge the two instead", name=edit.to)
    # A name that came with a merge must leave with it.
    return replace(edit, person=owner or person)


def _require_own(name: str) -> None:
    require(not default_number(name), "{name} is a name for one game only. Choose a name of their own", name=name)


def _undo(book: Book, edit: UndoEdit, playing: Collection[str]) -> UndoEdit:
    in_force = book.edits.in_force()
    undone = in_force.get(edit.edit)
    require(isinstance(undone, Merge | Rename | Rate), "That change is not there to be undone")
    if not isinstance(undone, Rename):
        return replace(edit, keeps_name=False)
    # Version 2's edits may be about a name that only this rename gave.
    about = {getattr(each, field, None) for each in in_force.values() for field in ("person", "into_person")}
    in_use = spelling(undone.to) in {*book.people.played, *about}
    return replace(edit, keeps_name=in_use or same_name_key(undone.to) in map(same_name_key, playing))
