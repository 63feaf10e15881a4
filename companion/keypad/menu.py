"""The table's menu on the keypad, opened by holding OK."""

from collections.abc import Callable

from companion import actions
from companion.actions import Action, ForSeat
from companion.errors import require
from companion.games.common import dialogs
from companion.games.common.dialogs import Dialog, Exchange, choose, choose_seat, confirm
from companion.games.common.wording import leaving
from companion.keypad.own_word import how_many_count
from companion.keypad.phases import cup_title, spare_seats
from companion.language import N_, _
from companion.record.amends import correctable_cups
from companion.table.pairing import CODE_DIGITS
from companion.table.state import Snapshot

Item = tuple[str, Callable[[Snapshot], Dialog[Action]]]


def menu(snapshot: Snapshot) -> Exchange:
    return [(yield from _page(snapshot, _FIRST))]


def _page(snapshot: Snapshot, items: dict[str, Item]) -> Dialog[Action]:
    key = yield from choose(_("Menu"), {key: _(item[0]) for key, item in items.items()})
    return (yield from items[key][1](snapshot))


def _correct(snapshot: Snapshot) -> Dialog[Action]:
    match = snapshot.state.require_match()
    if match.last_decided and match.game.verdicts[-1].counted:
        if match.game.rules.goes_by_count:
            return actions.Recount(found=(yield from how_many_count(match.unjudged)))
        return actions.Recount((yield from choose(_("It was"), {"plus": _("True"), "minus": _("A lie")})) == "plus")
    players, cups = correctable_cups(match)
    require(cups, "There is no opened cup to correct")
    seat = yield from choose_seat(_("Correct whose cup?"), lambda seat: players[seat].name, cups)
    count = len(cups[seat])
    return actions.Correct(seat, (yield from dialogs.type_dice(cup_title(players[seat].name, count), count)))


def _amend(snapshot: Snapshot) -> Dialog[Action]:
    game = snapshot.state.require_match().unjudged
    require(game.round.challenge, "A bid can be amended from its challenge until the next round's first move")
    meant = yield from game.type.grammar.amend(game, "ok")
    if not (meant and isinstance(meant[0], Action)):
        raise dialogs.CancelledError
    return meant[0]


def _not_the_bid(snapshot: Snapshot) -> Dialog[Action]:
    yield from confirm(_("Forget the bid, and name the loser?"))
    return actions.Lift(verdict=True)


def _void(snapshot: Snapshot) -> Dialog[Action]:
    match = snapshot.state.require_match()
    if match.verdict_up:
        yield from confirm(_("Void the round just decided?"))
        return actions.Void(True)
    decided = {"2": _("The round just decided")} if match.last_decided else {}
    return actions.Void((yield from choose(_("Void which?"), {"1": _("This round"), **decided})) == "2" or None)


def _for_seat(kind: type[ForSeat], title: str) -> Callable[[Snapshot], Dialog[Action]]:
    def item(snapshot: Snapshot) -> Dialog[Action]:
        game = (match := snapshot.state.require_match()).game
        seats = list(game.left) if kind is actions.Return else game.live
        require(seats, "Nobody has left")
        means = leaving(game, match.verdict_up) if kind is actions.Leave else ""
        require(means is not None, "The game is over")
        return kind((yield from choose_seat(f"{_(title)} {means}".strip(), game.name, seats)))

    return item


def _pair(snapshot: Snapshot) -> Dialog[Action]:
    code = ""
    while len(code) < CODE_DIGITS:
        # Hidden, since anybody on the network can watch this prompt.
        key = yield dialogs.Prompt(_("The code on the new screen"), " ".join("•" * len(code)))
        if key == "undo" and not code:
            raise dialogs.CancelledError
        code = code[:-1] if key == "undo" else code + key * (key in dialogs.DIGITS)
    return actions.Pair(code)


def _join(snapshot: Snapshot) -> Dialog[Action]:
    seat = spare_seats(snapshot)[0]
    yield from confirm(_("Seat {name}?", name=seat.name))
    return actions.Join(seat.name, seat.cup)


def _swap(snapshot: Snapshot) -> Dialog[Action]:
    game = snapshot.state.require_match().game
    one = yield from choose_seat(_("Who moves?"), game.name, seats := set(range(len(game.players))))
    return actions.Swap(one, (yield from choose_seat(_("To whose seat?"), game.name, seats - {one})))


def _set(snapshot: Snapshot) -> Dialog[Action]:
    game = snapshot.state.require_match().game
    score, is_points = game.rules.score, game.rules.counts == "points"
    title = _("Whose points?") if is_points else _("Whose dice or chips?")
    seat = yield from choose_seat(title, game.name, range(len(game.players)))
    number = yield from dialogs.set_number(game.name(seat), score(max(1, game.stacks[seat])), 0 if is_points else 1)
    require(score(number) > 0, "That many points would end the game")
    return actions.SetStack(seat, score(number))


def _end(snapshot: Snapshot) -> Dialog[Action]:
    yield from confirm(_("End the game now?"))
    return actions.End()


def _sound(snapshot: Snapshot) -> Dialog[Action]:
    return actions.Sound((yield from choose(_("Sound"), {"plus": _("On"), "minus": _("Off")})) == "plus")


_MORE: dict[str, Item] = {
    "1": (N_("Somebody joins"), _join),
    "2": (N_("Swap seats"), _swap),
    "3": (N_("Set a score"), _set),
    "4": (N_("Choose the opener"), _for_seat(actions.Opener, N_("Who opens?"))),
    "5": (N_("End now"), _end),
    "6": (N_("Sound"), _sound),
}
_FIRST: dict[str, Item] = {
    "1": (N_("Correct"), _correct),
    "2": (N_("Void"), _void),
    "3": (N_("Somebody leaves"), _for_seat(actions.Leave, N_("Who leaves?"))),
    "4": (N_("Take back a leave"), _for_seat(actions.Return, N_("Who is back?"))),
    "5": (N_("More"), lambda snapshot: _page(snapshot, _MORE)),
    "6": (N_("Pair a screen"), _pair),
    "plus": (N_("Amend"), _amend),
    "minus": (N_("That was not the bid"), _not_the_bid),
}
