"""Whatever the host does, only merges join people, and only undoing a merge parts them."""

from contextlib import suppress
from random import Random

from companion.errors import IllegalError
from companion.history.book import Book
from companion.history.editing import pinned, repeated
from companion.history.edits import Edits, Merge, Rename, UndoEdit
from companion.history.figures import Figures
from companion.history.games import Summary

NAMES = ["Ann", "ANN", "Élodie", "Elodie", "Élodie M", "O'Neil", "O\u2019Neil", "Ben", "Cy", "Player 2"]


def plain(name):
    return name.lower().replace("\u2019", "'")


class Club:
    """The league, and beside it the truth, which follows bodies and not names."""

    def __init__(self, random):
        self.random, self.games, self.made = random, [], {}
        self.bodies, self.seated, self.played, self.in_force = {}, [], set(), {}

    @property
    def book(self):
        return Book(self.games, Edits(self.made))

    def keep(self, edit):
        edit = pinned(self.book, edit, ())
        if repeated(self.book, edit):
            raise IllegalError
        self.made[edit_id := f"{len(self.made):032x}"] = edit
        return edit_id

    def play(self):
        names, number = self.random.sample(NAMES, 2), len(self.games) + 1
        if plain(names[0]) == plain(names[1]):
            raise IllegalError  # as the table does
        guests = tuple(seat for seat, name in enumerate(names) if name == "Player 2")
        summary = Summary(f"{number}", "bid", 0, names, [[0], [1]], 1, [Figures()] * 2, guests=guests, number=number)
        self.games.append(summary)
        if guests:
            self.bodies.pop("player 2", None)
        self.seated += [self.bodies.setdefault(plain(name), object()) for name in names]
        self.played |= set(map(plain, names))

    def rename(self):
        name, to = self.random.sample(NAMES, 2)
        self.in_force[self.keep(Rename(name=name, to=to))] = plain(to)
        self.bodies.setdefault(plain(to), self.bodies[plain(name)])

    def merge(self):
        name, into = self.random.sample(NAMES, 2)
        edit_id = self.keep(Merge(name=name, into=into))
        self.in_force[edit_id] = self.bodies[plain(name)], self.bodies[plain(into)]

    def undo(self):
        if self.in_force:
            self.keep(UndoEdit(edit_id := self.random.choice(list(self.in_force))))
            if (undone := self.in_force.pop(edit_id)) not in (*self.played, *self.in_force.values()):
                self.bodies.pop(undone, None)

    def truth(self):
        people = self.seated
        joined = {body: {body} for body in people}
        for one, other in (each for each in self.in_force.values() if isinstance(each, tuple)):
            both = joined[one] | joined[other]
            joined |= dict.fromkeys(both, both)
        return [frozenset(joined[body]) for body in people]


def firsts(people):
    return [people.index(person) for person in people]


def test_only_merges_join_people_and_only_undoing_one_parts_them():
    kept = set()
    for seed in range(150):
        club = Club(Random(seed))
        for _ in range(30):
            with suppress(IllegalError):
                club.random.choices([club.play, club.rename, club.merge, club.undo], [2, 3, 3, 2])[0]()
            book = club.book
            league = [book.people.head(each) for game in club.games for each in book.people.ids(game)]
            assert firsts(league) == firsts(club.truth()), seed
            names = [plain(each.name) for each in book.players.values() if not each.guest_in]
            assert len(names) == len(set(names)), seed
        kept |= {(edit.do(), getattr(edit, "keeps_name", None)) for edit in club.made.values()}
    assert len(kept) == 4
