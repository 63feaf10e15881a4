"""Who sat in each seat of each game. A person is a group of ids, and is known by its head."""

from functools import cache

from companion.history.edits import Edits
from companion.history.games import Summary
from companion.language.names import default_number, same_name_key, spelling


class People:
    """It meets the games in the order that they were played, and is not changed after that."""

    def __init__(self, edits: Edits) -> None:
        self.edits, self.head = edits, edits.groups.head
        self.played: dict[str, str] = {}  # each id that has had a seat, and how its name was last typed
        self.guests: dict[str, int] = {}  # each guest's id, and the number of their game
        self._last_guests: dict[str, str] = {}  # by their default name
        self._own_names: dict[str, str] = {}  # the last that each person played under
        self._typed: dict[str, str] = {}  # every name as it was ever typed, and its id
        self._ids = {same_name_key(name): spelling(name) for name in reversed(edits.given)}
        self._keys = cache(lambda name: (spelling(name), same_name_key(name)))

    def meet(self, game: Summary) -> list[str]:
        """Returns the person in each seat."""
        ids = self.ids(game)
        for seat, (name, each) in enumerate(zip(game.players, ids, strict=True)):
            self.played[each] = name
            if seat in (game.guests or ()):
                self.guests[each], self._last_guests[self._keys(name)[1]] = game.number, each
            else:
                self._ids.setdefault(self._keys(name)[1], each)
                self._own_names[self.head(each)], self._typed[name] = name, each
        return list(map(self.head, ids))

    def ids(self, game: Summary) -> list[str]:
        if game.guests is None:
            # Version 2 had no guests, and took O'Neil with a curly apostrophe for somebody else.
            return [self._keys(name)[0] for name in game.players]
        return [f"{game.id}:{at}" if at in game.guests else self._id(name) for at, name in enumerate(game.players)]

    def _id(self, name: str) -> str:
        spelt, key = self._keys(name)
        return spelt if spelt in self.played else self._ids.get(key, spelt)

    def of_seat(self, name: str) -> str:
        """Who would play under this name now."""
        return f":{name}" if default_number(name) else self.head(self._id(name))

    def find(self, name: str) -> str | None:
        """The id that a screen means by a name. One that a rename gave is followed back, since that may be undone."""
        found = self._last_guests.get(same_name_key(name)) or self._id(name)
        given = {spelling(name): person for name, person in reversed(self.edits.given.items())}
        while found not in self.played and found in given:
            found = given.pop(found)
        # Version 2 could leave a player under a name that nobody had played under.
        same = (each for each in self.played if self.head(each) == self.head(found))
        return found if found in self.played else next(same, None)

    def name(self, person: str) -> str:
        first = None if person in self.guests else self.played.get(person)
        return self.edits.names.get(person) or first or self._own_names.get(person) or self.played[person]

    def is_guest(self, person: str) -> bool:
        return person in self.guests and person not in self.edits.names and person not in self._own_names

    def is_listed(self, person: str) -> bool:
        """A guest is listed until the next one has their name."""
        if self.is_guest(person):
            return self._last_guests[self._keys(self.played[person])[1]] == person
        return person not in self.edits.forgotten

    def present_names(self) -> dict[str, str]:
        """What each player who has had several names is called now, by each of them in lower case."""
        people = {name: self.head(each) for name, each in (self._typed | self.edits.given).items()}
        now = {name: self.name(each) for name, each in people.items() if each in self._own_names or each in self.played}
        several = {people[name] for name in now if now[name] != name}
        return {name.lower(): now[name] for name in now if people[name] in several and not default_number(name)}
