"""The game's part of the public view."""

from companion.fields import Json
from companion.history.figures import game_figures
from companion.players.odds import public_chance
from companion.record.amends import correctable_cups
from companion.record.entries import accepts
from companion.record.match import Match
from companion.rules import bid_game, poker_game, seating, telling
from companion.rules.bids import FACES
from companion.rules.state import Game
from companion.table import duties, reveal
from companion.table.desk import Desk
from companion.views.verdicts import claim_view, cups_view, deal_view, picture_name, picture_url, verdict_view


def game_view(desk: Desk) -> Json:
    match = desk.ledger.match
    game, round_ = match.game, match.game.round
    poker, lowest = game.rules.game == "poker", _lowest(game)
    return {
        "id": match.header.id,
        "game": game.rules.game,
        "rules": game.rules.as_json(),
        "rules_line": telling.rules_line(game.rules),
        "round": len(game.verdicts) + (not game.over),
        "palifico": round_.palifico,
        "opener": round_.opener,
        "on_turn": None if round_.challenge or game.rules.spoken else round_.turn,
        "to_roll": duties.next_to_roll(desk) if game.opening else None,
        "total": 0 if poker else sum(game.stacks),
        "pot": game.pot + sum(round_.paid.values()),
        "stake": round_.stake,
        "most_raise": poker_game.most_raise(game),
        "rolls": round_.rolls,
        "fourth_roll": desk.windows.fourth_roll,
        "seats": [_seat(desk, seat) for seat in range(len(game.players))],
        "claims": [claim_view(claim) for claim in round_.claims[-8:]],
        "lowest": lowest,
        "can": _can(match, lowest),
        "chance": public_chance(game) if desk.facts.room.coach else None,
        "challenge": _challenge(desk),
        "verdict": _verdict(desk),
        "deal": deal_view(match.proofs.deal),
        "stalling": duties.stalling(desk),
        "ranking": game.ranking,
        "figures": game_figures(game) if game.over else None,
    }


def _seat(desk: Desk, seat: int) -> Json:
    game, proofs = desk.game, desk.ledger.match.proofs
    player, paid = game.players[seat], game.round.paid.get(seat, 0)
    dealt = proofs.deal is not None and seat in proofs.deal.shares
    return {
        **vars(player),
        "stack": game.stacks[seat] - paid,
        "paid": paid,
        "in": game.stacks[seat] > 0,
        "left": game.left.get(seat),
        "folded": seat in game.round.folded,
        "taken": player.cup == "phone" and player.name in desk.facts.room.phones,
        "window": desk.facts.room.windows.get(player.name),
        "seal": proofs.seals.get(seat),
        "reshakes": proofs.reshakes.get(seat, 0),
        "ready": seat in proofs.seals or dealt,
        "hint": _hint(desk, seat),
        "opening_roll": game.opening.get(seat),
    }


def _hint(desk: Desk, seat: int) -> str | None:
    game, hand, window = desk.game, desk.windows.hands.get(seat), desk.windows.of(seat)
    shaking = game.rules.game == "bid" and game.stacks[seat] and not (game.round.claims or desk.ledger.match.verdict_up)
    if shaking and window and window.spent and not desk.windows.shared:
        return "Lift it and shake"
    if hand is None or game.round.challenge:
        return None
    if hand.sealed and hand.sure and len(hand.sure.dice) == game.dice_in_cup(seat):
        return None
    # Between poker rolls, kept dice may well be out of sight.
    rolling = game.rules.game == "poker" and hand.latest.problem != "leaning"
    called = game.round.standing and game.round.standing.seat == seat
    return None if rolling and not called else hand.hint(game.dice_in_cup(seat))


def _lowest(game: Game) -> list[int | None] | int | None:
    closed = game.round.turn is None or game.round.challenge
    if game.rules.game == "poker":
        return None if closed else next((call.rung for call in poker_game.legal_calls(game)), None)
    return [bid.count if not closed and (bid := bid_game.lowest_bid(game, face)) else None for face in FACES]


def _can(match: Match, lowest: list[int | None] | int | None) -> Json:
    game, turn = match.game, match.game.round.turn
    people = [seat for seat in game.live if game.players[seat].cup != "computer"]
    poker_turn = game.rules.game == "poker" and turn in people
    challengers = people if game.round.standing and not game.round.challenge else []
    return {
        "claim": match.dealt and turn in people and (any(lowest) if isinstance(lowest, list) else lowest is not None),
        "roll": poker_turn and accepts(match, {"seat": turn, "do": "roll"}),
        "fold": poker_turn and accepts(match, {"seat": turn, "do": "fold"}),
        "liar": [seat for seat in challengers if accepts(match, {"seat": seat, "do": "liar"})],
        "spot_on": [seat for seat in challengers if accepts(match, {"seat": seat, "do": "spot_on"})],
        "undo": accepts(match, {"do": "undo"}),
        "counted": accepts(match, {"do": "counted", "holds": True}),
        "correct": list(correctable_cups(match)[1]),
        "recount": bool(match.last_decided and game.verdicts[-1].counted),
        "void": not game.over,
        "void_verdict": match.last_decided is not None,
        "between_rounds": seating.between_rounds(game),
        "return": [seat for seat in game.left if accepts(match, {"seat": seat, "do": "return"})],
    }


def _challenge(desk: Desk) -> Json | None:
    match, has = desk.ledger.match, desk.ledger.album.has
    game, challenge = match.game, match.game.round.challenge
    if challenge is None:
        return None

    def picture(seat: int, kind: str = "") -> str | None:
        return picture_url(picture_name(match.header.id, game.round.number, seat, kind), has)

    ask = None
    if question := reveal.question(desk):
        seat, seen = question
        asked = picture_url(desk.asked[1], has) if desk.asked else None
        ask = {"seat": seat, "guess": sorted(seen.dice), "reason": seen.reason, "picture": asked}
    return {
        "seat": challenge.seat,
        "kind": challenge.kind,
        "open": challenge.open,
        "waiting": game.due,
        "next": reveal.next_cup(desk),
        "cups": cups_view(match.header.id, game.rules, game.round, match.proofs.checked, has),
        "ask": ask,
        "disputes": [
            {
                "seat": seat,
                "sealed": list(sealed),
                "seen": list(seen),
                "sealed_picture": picture(seat, "sealed"),
                "picture": picture(seat),
            }
            for seat, (sealed, seen) in match.proofs.disputes.items()
            if seat in game.due
        ],
    }


def _verdict(desk: Desk) -> Json | None:
    match = desk.ledger.match
    if match.last_decided is None:
        return None
    proofs, game = match.last_decided.proofs, match.game
    view = verdict_view(match.header.id, game.rules, game.verdicts[-1], match.checked[-1], desk.ledger.album.has)
    # These seals have been opened in the record already. With the salts, a phone can check them for itself.
    salts = {seat: desk.ledger.secrets[proofs.seals[seat]]["salt"] for seat in proofs.checked & proofs.seals.keys()}
    cups = [{**cup, "salt": salts.get(cup["seat"])} for cup in view["cups"]]
    return {**view, "cups": cups, "deal": deal_view(proofs.deal)}
