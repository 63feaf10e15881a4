"""The host's edits to the league. They are kept beside the games, and never change one."""

import msgspec

from companion.actions import Action, Id, Name, Text, by_name
from companion.language.names import same_name_key
from companion.store.shelf import Shelf


class Merge(Action, frozen=True, tag="merge"):
    name: Text
    into: Text


class Rename(Action, frozen=True, tag="rename"):
    name: Text
    to: Name


class Rate(Action, frozen=True, tag="rate"):
    game: Text
    rated: bool


class UndoEdit(Action, frozen=True, tag="undo"):
    edit: Id


class Redate(Action, frozen=True, tag="date"):
    """Made by the table itself, when a paired screen tells it the time."""

    games: dict[str, int]


Edit = Merge | Rename | Rate | UndoEdit | Redate
HOSTS_EDITS = by_name(Merge, Rename, Rate, UndoEdit)


def kept_edits(shelf: Shelf) -> dict[str, Edit]:
    """By id, the oldest first."""
    return {str(kept["id"]): msgspec.convert(kept["edit"], Edit) for kept in shelf.edits()}


class Edits:
    """What the edits that have not been undone add up to. A person is known by the key of one of their names."""

    def __init__(self, made: dict[str, Edit]) -> None:
        self.made = made
        self.undone = {edit.edit for edit in self.made.values() if isinstance(edit, UndoEdit)}
        self.names: dict[str, str] = {}  # those that the host chose, by person
        self.rated: dict[str, bool] = {}
        self.dates: dict[str, int] = {}
        self._people: dict[str, str] = {}
        for edit_id, edit in self.made.items():
            if edit_id not in self.undone:
                self._apply(edit)

    def person(self, name: str) -> str:
        key = same_name_key(name)
        return self._people.get(key, key)

    def present_names(self) -> dict[str, str]:
        people = {person: person for person in self.names} | self._people
        return {key: self.names[person] for key, person in people.items() if person in self.names}

    def _apply(self, edit: Edit) -> None:
        match edit:
            case Merge():
                self._join(edit.name, edit.into)
                self.names.setdefault(self.person(edit.into), edit.into)
            case Rename():
                self._join(edit.to, edit.name)
                self.names[self.person(edit.name)] = edit.to
            case Rate():
                self.rated[edit.game] = edit.rated
            case Redate():
                self.dates |= edit.games

    def _join(self, name: str, other: str) -> None:
        gone, stays = self.person(name), self.person(other)
        self._people = {key: stays if person == gone else person for key, person in self._people.items()}
        self._people[gone] = stays
