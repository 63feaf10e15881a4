"""What a key begins, phase by phase."""

from companion.keypad import bidding, calling
from companion.keypad.dialogs import DIGITS, STEPS, Dialog, do, type_dice
from companion.rules.options import MOST_PLAYERS, PRESETS, preset_name
from companion.table import reveal
from companion.table.desk import Desk, usual_cup
from companion.table.duties import next_to_roll


def respond(desk: Desk, key: str) -> Dialog[None]:
    match = desk.facts.match
    if match is None:
        _in_setup(desk, key)
    elif key == "undo":
        do(desk, {"do": "undo"})
    elif key == "ok" and match.verdict_up:
        do(desk, {"do": "next"})
    elif match.game.over:
        if key in ("ok", "spot_on"):
            do(desk, {"do": "start" if key == "ok" else "setup"})
    elif match.game.opening:
        if key in DIGITS:
            do(desk, {"seat": next_to_roll(desk), "do": "opening_roll", "face": int(key)})
    elif match.game.round.challenge:
        yield from _in_challenge(desk, key, match.game.round.challenge.open)
    elif match.game.rules.game == "bid":
        yield from bidding.respond(desk, key)
    else:
        yield from calling.respond(desk, key)


def _in_setup(desk: Desk, key: str) -> None:
    room = desk.facts.room
    game = room.rules.game
    if key == "ok":
        do(desk, {"do": "start"})
    elif key == "1":
        do(desk, {"do": "setup", "game": "poker" if game == "bid" else "bid"})
    elif key in STEPS:
        names = list(PRESETS[game])
        place = names.index(preset_name(room.rules) or names[0]) + STEPS[key]
        do(desk, {"do": "setup", "preset": names[place % len(names)]})
    elif key in DIGITS:
        taken = [player.name for player in room.seats]
        seats = [vars(player) for player in room.seats] + [new_seat(desk, name) for name in spare_names(taken)]
        do(desk, {"do": "setup", "seats": seats[: min(int(key), MOST_PLAYERS[game])]})


def spare_names(taken: list[str]) -> list[str]:
    used = {name.casefold() for name in taken}
    return [name for number in range(len(taken) + 1, 14) if (name := f"Player {number}").casefold() not in used]


def new_seat(desk: Desk, name: str) -> dict[str, str]:
    return {"name": name, "cup": "computer" if desk.rig.demo else usual_cup(desk.rig)}


def _in_challenge(desk: Desk, key: str, is_open: bool) -> Dialog[None]:
    game, seat = desk.game, reveal.next_cup(desk)
    if key in STEPS:
        do(desk, {"do": "counted", "holds": key == "plus"})
    elif not is_open:
        if key == "ok":
            do(desk, {"do": "open"})
        elif key in DIGITS:
            yield from (bidding.amend if game.rules.game == "bid" else calling.amend)(desk, key)
    elif seat is not None:
        dispute, question = desk.ledger.match.proofs.disputes.get(seat), reveal.question(desk)
        if key in DIGITS:
            dice = yield from type_dice(game.name(seat), game.dice_in_cup(seat), key)
            do(desk, {"seat": seat, "do": "show", "dice": dice})
        elif dispute and key in ("ok", "spot_on"):
            do(desk, {"seat": seat, "do": "show", "dice": list(dispute[key == "spot_on"])})
        elif question and key == "ok":
            do(desk, {"seat": seat, "do": "show", "dice": list(question[1].dice)})
