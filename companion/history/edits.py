"""The host's edits to the league. They are kept beside the games, and say by id whom they are about.

An id is the spelling of a name that was played under or, for a guest, a game and a seat. Names are only told.
"""

import msgspec
from msgspec.structs import replace

from companion.actions import Action, Id, Name, Text, by_name
from companion.language.names import spelling
from companion.store.shelf import Shelf


class AboutPlayer(Action, frozen=True, kw_only=True):
    name: Text
    person: Text | None = None  # None as version 2 kept it, and where a screen goes by the name


class Merge(AboutPlayer, frozen=True, tag="merge"):
    into: Text
    into_person: Text | None = None


class Rename(AboutPlayer, frozen=True, tag="rename"):
    to: Name


class Forget(AboutPlayer, frozen=True, tag="forget"):
    """As it is kept, it has only the stand-in that took the player's place in their games."""


class Rate(Action, frozen=True, tag="rate"):
    game: Text
    rated: bool


class UndoEdit(Action, frozen=True, tag="undo"):
    edit: Id
    keeps_name: bool | None = None  # of a rename: the new name is in use, and stays theirs. None in version 2


class Redate(Action, frozen=True, tag="date"):
    """Made by the table itself, when a paired screen tells it the time."""

    games: dict[str, int]


Edit = Merge | Rename | Forget | Rate | UndoEdit | Redate
HOSTS_EDITS = by_name(Merge, Rename, Forget, Rate, UndoEdit)


def kept_edits(shelf: Shelf) -> dict[str, Edit]:
    """By id, the oldest first."""
    return {str(kept["id"]): msgspec.convert(kept["edit"], Edit) for kept in shelf.edits()}


class Groups:
    """Ids that have been joined. Each group is known by the id that the others were joined to."""

    def __init__(self) -> None:
        self._joined_to: dict[str, str] = {}

    def head(self, person: str) -> str:
        while person in self._joined_to:
            person = self._joined_to[person]
        return person

    def join(self, person: str, other: str) -> None:
        if (gone := self.head(person)) != (stays := self.head(other)):
            self._joined_to[gone] = stays


class Edits:
    """What the edits add up to."""

    def __init__(self, made: dict[str, Edit]) -> None:
        undos = [edit for edit in made.values() if isinstance(edit, UndoEdit)]
        self.made, self._called = _with_ids(made, {undo.edit for undo in undos if undo.keeps_name is None})
        self.undone = {undo.edit for undo in undos}
        self.groups = Groups()
        self.names: dict[str, str] = {}  # those that the host chose, by group
        self.given: dict[str, str] = {}  # each name that a rename has reserved, and for whom
        self.forgotten: set[str] = set()
        self.rated: dict[str, bool] = {}
        self.dates: dict[str, int] = {}
        kept = {undo.edit for undo in undos if undo.keeps_name}
        for edit_id, edit in self.made.items():
            if isinstance(edit, Rename) and edit.person and (edit_id in kept or edit_id not in self.undone):
                self.groups.join(spelling(edit.to), edit.person)
                self.given.setdefault(edit.to, edit.person)
            if edit_id not in self.undone:
                self._apply(edit_id, edit)

    def in_force(self) -> dict[str, Edit]:
        return {edit_id: edit for edit_id, edit in self.made.items() if edit_id not in self.undone}

    def _apply(self, edit_id: str, edit: Edit) -> None:
        match edit:
            case Merge(person=str(person), into_person=str(other)):
                self.groups.join(person, other)
                if edit_id in self._called:
                    self.names.setdefault(self.groups.head(other), edit.into)
            case Rename(person=str(person)):
                self.names[self.groups.head(person)] = edit.to
            case Forget(person=str(person)):
                self.forgotten.add(person)
            case Rate():
                self.rated[edit.game] = edit.rated
            case Redate():
                self.dates |= edit.games


def _with_ids(made: dict[str, Edit], lapsed: set[str]) -> tuple[dict[str, Edit], set[str]]:
    """Gives version 2's edits the ids that leave its league as it was. `lapsed` are those that it had undone.

    Also returns the merges by which it chose a name.
    """
    made, groups, named, called = dict(made), Groups(), set[str](), set[str]()
    for edit_id, edit in made.items():
        if not isinstance(edit, Merge | Rename) or edit.person or edit_id in lapsed:
            continue
        person = spelling(edit.name)
        if isinstance(edit, Merge):
            groups.join(person, other := spelling(edit.into))
            made[edit_id] = replace(edit, person=person, into_person=other)
            called |= set() if groups.head(other) in named else {edit_id}
        else:
            is_theirs = groups.head(new := spelling(edit.to)) == groups.head(person)
            groups.join(new, person)
            made[edit_id] = replace(edit, person=new if is_theirs else person)
        named.add(groups.head(person))
    return made, called
