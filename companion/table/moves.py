"""Moves that need more of the table than a line in the log."""

from dataclasses import replace

from companion.errors import MalformedError, require
from companion.fair import digests
from companion.fields import Json
from companion.record.entries import enter
from companion.rules import referee
from companion.rules.poker_game import MOST_ROLLS
from companion.rules.state import REAL_CUPS, Dice
from companion.table import lobby, reveal
from companion.table.desk import Desk

SHOUT_S = 90  # a screen that vanishes while entering a challenge must not hold the readings for ever


def sealing(desk: Desk, seat: int, dice: Dice) -> tuple[Json, Json]:
    """A seal's line, and the secret that opens it."""
    salt = digests.new_secret(desk.random)
    digest = digests.seal(desk.ledger.match.header.id, seat, dice, salt)
    return {"seat": seat, "do": "seal", "digest": digest}, {digest: {"dice": sorted(dice), "salt": salt}}


def play(desk: Desk, action: Json) -> None:
    """A player's own bid, roll, call, fold or challenge."""
    match, seat = desk.ledger.match, action["seat"]
    game = match.game
    enter(match, action)  # The rules refuse first, and so vouch for the seat.
    require(game.players[seat].cup != "computer", f"{game.name(seat)} is a computer, and makes its own moves")
    if action["do"] == "bid":
        require(match.dealt, "The phones have not been dealt their dice yet")
    make(desk, action)


def make(desk: Desk, action: Json) -> None:
    # What the cameras last saw is saved with the challenge: it must count even after a pulled plug.
    desk.write(action, secret=reveal.last_seen(desk) if action["do"] in ("liar", "spot_on") else None)


def shout(desk: Desk, action: Json) -> None:
    require(desk.facts.playing, "No game is on")
    desk.windows.shouted = action["on"] and not desk.game.round.challenge
    desk.shout_ends = desk.clock() + SHOUT_S


def amend(desk: Desk, action: Json) -> None:
    match = desk.ledger.match
    challenge, standing = match.game.round.challenge, match.game.round.standing
    require(challenge and not challenge.open, "A bid can be amended only during the countdown")
    assert challenge and standing
    do, fields = ("bid", {"count", "face"}) if match.game.rules.game == "bid" else ("call", {"hand", "faces"})
    if action.keys() - {"do"} != fields:
        raise MalformedError(f"Amending a {do} takes {' and '.join(sorted(fields))}")
    require(match.game.players[standing.seat].cup != "computer", f"A computer's {do} cannot have been mistyped")
    place = max(place for place, step in enumerate(match.steps) if step.action["do"] == do)
    claim, *since = (step.action for step in match.steps[place:])
    seal = match.proofs.seals.get(standing.seat) if do == "call" else None
    resealed = [{"seat": standing.seat, "do": "seal", "digest": seal}] if seal else []
    undos = ({"do": "undo"} for _ in match.steps[place:])
    desk.write(*undos, {**claim, **action, "do": do}, *resealed, *since)


def undo(desk: Desk, _: Json) -> None:
    match = desk.ledger.match
    undos: list[Json] = []
    while True:
        steps = match.steps or (match.decided.steps if match.decided else ())
        match = enter(match, {"do": "undo"})
        undos.append({"do": "undo"})
        undone = steps[-1].action
        # A computer would only repeat its move, and a spoken bid was entered as part of its challenge.
        spoken = match.game.rules.spoken and undone["do"] != "bid"
        if not (spoken or match.game.players[undone["seat"]].level):
            break
    desk.write(*undos)


def show(desk: Desk, action: Json) -> None:
    """The players enter a real cup, answer the reader's question, or rule on a changed cup."""
    match, seat, dice = desk.ledger.match, action["seat"], tuple(action["dice"])
    # The rules come before the seal is looked at, or the kind of refusal would tell a right guess from a wrong one.
    referee.apply(match.game, action)
    require(
        match.game.players[seat].cup in REAL_CUPS, f"{match.game.name(seat)}'s dice are virtual, and open by themselves"
    )
    number, sight = match.game.round.number, reveal.counting_sight(desk, seat)
    line: Json = {"seat": seat, "do": "show", "dice": sorted(dice)}
    sealed = desk.ledger.secrets.get(match.proofs.seals.get(seat, ""))
    if seat in match.proofs.disputes:
        lines = [{**line, "ruling": True}]
    elif sealed:
        # The seal is opened all the same, so that the record shows what the table overruled.
        challenge = match.game.round.challenge
        lines = [{"do": "open"}] if challenge and not challenge.open else []
        lines.append(reveal.unsealing(seat, sealed, dice))
        if lines[-1]["do"] == "dispute":
            lines.append({**line, "ruling": True})
    else:
        lines = [line]
    reveal.write_shown(desk, seat, sight, *lines)
    desk.keep_correction(number, seat, dice)


def open_phone(desk: Desk, action: Json) -> None:
    match, seat = desk.ledger.match, action["seat"]
    deal, challenge = match.proofs.deal_named(action["deal"]), match.game.round.challenge
    require(challenge and challenge.open, "A phone opens only when a challenge's countdown has ended")
    require(seat in match.game.due and deal.ready, "This cup is not wanted now")
    if deal.opens("private", seat, action["secret"]):
        dice = deal.dice(seat, action["secret"], match.game.stacks[seat])
        desk.write({"seat": seat, "do": "show", "dice": sorted(dice), "secret": action["secret"]})
    else:
        _wrong_opening(desk, seat)


def share(desk: Desk, action: Json) -> None:
    deal, seat = desk.ledger.match.proofs.deal_named(action["deal"]), action["seat"]
    if deal.committed and seat in deal.awaited and not deal.opens("shared", seat, action["secret"]):
        _wrong_opening(desk, seat)
    else:
        desk.write(action)


def _wrong_opening(desk: Desk, seat: int) -> None:
    desk.write({"seat": seat, "do": "leave", "why": "wrong_opening"})
    desk.tell(f"{desk.game.name(seat)}'s phone opened a wrong secret, which counts as leaving.", seconds=60)


def correct(desk: Desk, action: Json) -> None:
    game = desk.game
    desk.write(action)
    number = game.round.number if game.round.challenge else game.verdicts[-1].round.number
    desk.keep_correction(number, action["seat"], tuple(action["dice"]))


def join(desk: Desk, action: Json) -> None:
    player = lobby.as_seated(desk, lobby.as_listed(action))
    players = (*desk.game.players, player)
    lobby.require_own_names(players)
    line = {"do": "join", "name": player.name, "cup": player.cup, **({"level": player.level} if player.level else {})}
    desk.write(line, room=lobby.with_windows(desk, desk.facts.room, players))


def dismiss(desk: Desk, _: Json) -> None:
    desk.notice = None
    for hand in desk.windows.hands.values():
        hand.rolls = min(hand.rolls, MOST_ROLLS)


def switch(desk: Desk, action: Json) -> None:
    """Sound, the coach, or the phones' time-out."""
    value = action["seconds"] if action["do"] == "timeout" else action["on"]
    desk.write(room=replace(desk.facts.room, **{action["do"]: value}))
