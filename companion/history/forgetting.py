"""Takes a player's names out of History. One stand-in gets all their seats, so nobody else's figures move."""

from itertools import count

from companion.history import games
from companion.history.edits import Forget
from companion.history.people import People
from companion.language import _
from companion.language.names import spelling
from companion.store.shelf import Shelf, pack_edit
from companion.validation import as_json


def forget(shelf: Shelf, people: People, person: str, edit_id: str) -> None:
    names = (_("Former player {number}", number=number) for number in count(len(people.edits.forgotten) + 1))
    stand_in = next(name for name in names if people.find(name) is None)
    for number, text in list(shelf.every_game()):
        game = games.summary_from(number, text)
        seated = zip(game.players, map(people.head, people.ids(game)), strict=True)
        absent = ((name, people.of_seat(name)) for name in game.absent)
        if theirs := {name: stand_in for name, each in (*seated, *absent) if each == person}:
            shelf.put(games.renamed(shelf, game.id, theirs))
    _rewrite_edits(shelf, people, person, stand_in)
    shelf.put(pack_edit(edit_id, as_json(Forget(name=stand_in, person=spelling(stand_in)))))


def _rewrite_edits(shelf: Shelf, people: People, person: str, stand_in: str) -> None:
    """Those about the player go, with their undoing. One about others may still tell of them by name."""
    gone: set[object] = set()
    for edit_id, edit in people.edits.made.items():
        fields = as_json(edit)
        about = [people.head(str(fields[key])) for key in ("person", "into_person") if key in fields]
        told = [key for key in ("name", "into", "to") if key in fields and people.of_seat(str(fields[key])) == person]
        if person in about or fields.get("edit") in gone or (told and edit_id in people.edits.undone and not about):
            gone.add(edit_id)
            shelf.change_edit(edit_id, None)
        elif told:
            shelf.change_edit(edit_id, fields | dict.fromkeys(told, stand_in))
