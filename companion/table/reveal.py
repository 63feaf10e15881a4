"""Opening the cups at a challenge: what the table can open by itself, and what it must ask."""

from dataclasses import dataclass

from companion.fields import Json
from companion.rules.state import REAL_CUPS, Dice
from companion.table.desk import Desk
from companion.table.rig import Sight


@dataclass(frozen=True)
class Seen:
    """The reading of a cup that counts."""

    dice: Dice
    sure: bool
    reason: str


def _as_seen(sight: Sight, count: int) -> Seen:
    if len(sight.dice) != count:
        return Seen(sight.dice, False, f"{len(sight.dice)} of {count} seen")
    return Seen(sight.dice, sight.sure, sight.reason)


def last_seen(desk: Desk) -> Json:
    """The secret to keep with a challenge: each cup's last still reading before it."""
    game, kept = desk.game, {}
    desk.windows.before_challenge(game)
    for seat, hand in list(desk.windows.hands.items()):
        if game.rules.game == "poker" and not (seat in desk.ledger.match.proofs.seals or desk.windows.in_sight(hand)):
            del desk.windows.hands[seat]
            continue
        count = game.dice_in_cup(seat)
        kept[str(seat)] = vars(_as_seen(hand.counting(count), count))
    return {f"seen {game.round.number}": kept}


def _seen_before(desk: Desk, seat: int) -> Seen | None:
    kept = desk.ledger.secrets.get(f"seen {desk.game.round.number}", {}).get(str(seat))
    return Seen(tuple(kept["dice"]), kept["sure"], kept["reason"]) if kept else None


def _is_wanted_on_window(desk: Desk, seat: int) -> bool:
    """Only a cup that was not seen before LIAR is read after it."""
    sealed = seat in desk.ledger.match.proofs.seals
    return desk.windows.of(seat) is not None and not sealed and _seen_before(desk, seat) is None


def counting_sight(desk: Desk, seat: int) -> Sight | None:
    if hand := desk.windows.hands.get(seat):
        return hand.counting(desk.game.dice_in_cup(seat))
    window = desk.windows.of(seat)
    if window is None or not _is_wanted_on_window(desk, seat):
        return None
    on_pod = next((other for other in desk.game.due if desk.windows.of(other)), None)
    return window.fresh if seat == on_pod or not desk.windows.shared else None


def _seen(desk: Desk, seat: int) -> Seen | None:
    sight = counting_sight(desk, seat)
    return _seen_before(desk, seat) or (_as_seen(sight, desk.game.dice_in_cup(seat)) if sight else None)


def unsealing(seat: int, sealed: Json, seen: Dice) -> Json:
    if sorted(seen) == sealed["dice"]:
        return {"seat": seat, "do": "show", "dice": sealed["dice"], "salt": sealed["salt"]}
    return {"seat": seat, "do": "dispute", "sealed": sealed["dice"], "salt": sealed["salt"], "seen": sorted(seen)}


def write_shown(desk: Desk, seat: int, sight: Sight | None, *lines: Json) -> None:
    """Commits the lines that open a cup, and only then lets its pictures out."""
    number, hand = desk.game.round.number, desk.windows.hands.get(seat)
    desk.write(*lines)
    desk.keep_picture(number, seat, sight)
    if hand and any(line["do"] == "dispute" for line in lines):
        desk.keep_picture(number, seat, hand.sealed, "sealed")


def open_cups(desk: Desk) -> None:
    """Shows each cup that needs nobody's help, and keeps a picture of the one in question."""
    for seat in desk.game.due:
        proofs = desk.ledger.match.proofs
        if seat in proofs.disputes or desk.game.players[seat].cup == "phone":
            continue
        seen, sight = _seen(desk, seat), counting_sight(desk, seat)
        if seat in proofs.seals:
            sealed = desk.ledger.secrets[proofs.seals[seat]]
            write_shown(desk, seat, sight, unsealing(seat, sealed, seen.dice if seen else sealed["dice"]))
        elif seen and seen.sure:
            write_shown(desk, seat, sight, {"seat": seat, "do": "show", "dice": sorted(seen.dice)})
    wanted = next_cup(desk)
    sight = None if wanted is None else counting_sight(desk, wanted)
    if wanted is None or sight is None:
        desk.asked = None
    elif desk.asked is None or desk.asked[0] is not sight:
        # A new name each time, since the players may mend the cup and be asked again.
        desk.asked = (sight, desk.keep_picture(desk.game.round.number, wanted, sight, f"ask{int(desk.clock() * 10)}"))


def next_cup(desk: Desk) -> int | None:
    """The real cup that the players should see to now."""
    game, proofs = desk.game, desk.ledger.match.proofs
    real = [seat for seat in game.due if game.players[seat].cup in REAL_CUPS]
    return next((seat for seat in real if seat in proofs.disputes or seat not in proofs.seals), None)


def question(desk: Desk) -> tuple[int, Seen] | None:
    """The cup that the reader is unsure of. Nobody is asked about one that is still secret."""
    challenge, seat = desk.game.round.challenge, next_cup(desk)
    if not (challenge and challenge.open) or seat is None or seat in desk.ledger.match.proofs.disputes:
        return None
    seen = _seen(desk, seat)
    return (seat, seen) if seen and not seen.sure else None
