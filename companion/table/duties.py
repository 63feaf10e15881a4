"""What the table does unasked.

Each duty looks at the present state and writes what is missing. Nothing is scheduled, so no timer can fire in a later
phase, and whatever a full disk refused is simply due again.
"""

from companion.fair import digests
from companion.record.entries import accepts
from companion.table import computers, lobby, moves, reveal
from companion.table.desk import Desk

UNWATCHED_VERDICT_S = 5


def do_duties(desk: Desk, paused: bool) -> None:
    """`paused` holds the countdown and the computers while somebody is typing."""
    seq = -1
    while seq != desk.facts.seq:
        seq = desk.facts.seq
        if not desk.facts.playing:
            lobby.take_claims(desk)
        elif desk.game.round.challenge:
            _run_challenge(desk, paused)
        else:
            _run_round(desk, paused)
        if desk.facts.playing:
            _time_out(desk)


def _run_challenge(desk: Desk, paused: bool) -> None:
    challenge = desk.game.round.challenge
    if challenge and challenge.open:
        reveal.open_cups(desk)
    elif not paused and desk.clock() >= desk.turn_began + desk.settings.countdown:
        desk.write({"do": "open"})


def _run_round(desk: Desk, paused: bool) -> None:
    if desk.windows.shouted and not paused and desk.clock() >= desk.shout_ends:
        desk.windows.shouted = False
        desk.follow()
    if desk.game.opening:
        _read_opening_roll(desk)
    elif desk.game.rules.game == "poker":
        _count_rolls(desk)
    if not desk.windows.shouted:
        _seal_cups(desk)
    if not desk.ledger.match.verdict_up:
        _deal(desk)
        computers.shake(desk)
        if not paused:
            computers.play(desk)
    elif desk.game.seats_with("computer") == desk.game.live and desk.clock() >= desk.turn_began + UNWATCHED_VERDICT_S:
        desk.write({"do": "next"})


def next_to_roll(desk: Desk) -> int:
    """In the opening roll, cameras go first: a die on a pod is taken for the first of theirs."""
    waiting = [seat for seat, face in desk.game.opening.items() if not face]
    return min(waiting, key=lambda seat: desk.windows.of(seat) is None)


def _read_opening_roll(desk: Desk) -> None:
    for seat, face in desk.game.opening.items():
        window = desk.windows.of(seat)
        if face or window is None:
            continue
        sight = window.fresh
        if sight and sight.sure and len(sight.dice) == 1:
            desk.write({"seat": seat, "do": "opening_roll", "face": sight.dice[0]})
            return
        if desk.windows.shared:
            return


def _count_rolls(desk: Desk) -> None:
    seat = desk.game.round.turn
    hand = None if seat is None else desk.windows.hands.get(seat)
    roll = {"seat": seat, "do": "roll"}
    if hand and hand.rolls > desk.game.round.rolls and accepts(desk.ledger.match, roll):
        desk.write(roll)


def _seal_cups(desk: Desk) -> None:
    for seat, hand in list(desk.windows.hands.items()):
        game, digest = desk.game, desk.ledger.match.proofs.seals.get(seat)
        standing, sure = game.round.standing, hand.sure
        if sure is None or len(sure.dice) != game.dice_in_cup(seat):
            continue
        if game.rules.game == "poker":
            called = standing is not None and standing.seat == seat
            due = called and not digest and sure is hand.latest and desk.windows.in_sight(hand)
        elif digest and sorted(sure.dice) == desk.ledger.secrets[digest]["dice"]:
            hand.sealed, due = hand.sealed or sure, False
        else:
            due = not digest or (not standing and hand.was_shaken())
        if due:
            line, secret = moves.sealing(desk, seat, sure.dice)
            desk.write(line, secret=secret)
            hand.sealed = sure


def _deal(desk: Desk) -> None:
    deal = desk.ledger.match.proofs.deal
    if deal is None and desk.game.seats_with("phone"):
        deal_id, secret = digests.new_id(desk.random), digests.new_secret(desk.random)
        shared = digests.commitment("shared", deal_id, digests.TABLE, secret)
        desk.write({"do": "deal", "deal": deal_id, "shared": shared}, secret={shared: secret})
    elif deal and deal.committed and digests.TABLE not in deal.shares:
        desk.write({"do": "share", "deal": deal.id, "secret": desk.ledger.secrets[deal.shared[digests.TABLE]]})


def stalling(desk: Desk) -> list[int]:
    """The phones that the table is waiting for."""
    game, deal = desk.game, desk.ledger.match.proofs.deal
    if game.round.challenge:
        return [seat for seat in game.due if game.players[seat].cup == "phone" and game.round.challenge.open]
    return deal.awaited if deal else []


def _time_out(desk: Desk) -> None:
    timeout = desk.facts.room.timeout
    if timeout and desk.clock() >= desk.last_written + timeout and (late := stalling(desk)):
        desk.write({"seat": late[0], "do": "leave", "why": "timeout"})
