"""What is legal now."""

from msgspec import Struct, field

from companion.actions import Counted, Liar, Lift, Lost, Move, Reread, Return, Roll, SpotOn, Undo
from companion.games.common import referee, seating
from companion.games.common.doubts import possible_counts
from companion.record.amends import correctable_cups
from companion.record.entries import accepts as takes
from companion.record.match import Match
from companion.table.commands import accepts
from companion.table.state import Snapshot


class Can(Struct):
    claim: bool
    roll: bool
    fold: bool
    spot_on: list[int]
    shout: dict[str, list[int]]
    undo: bool
    amend: bool
    lift: bool
    not_the_bid: bool
    lost: list[int]
    count: list[bool]
    found: list[int]
    reread: list[int]
    correct: list[int]
    correct_all: bool
    photo: bool
    retake: bool
    recount: bool
    void: bool
    void_verdict: bool
    between_rounds: bool
    bring_back: list[int] = field(name="return")


def _numbers(snapshot: Snapshot, match: Match, recount: bool) -> list[int]:
    """What the players may have counted, where true or a lie is not enough."""
    game = match.unjudged
    if not (game.rules.goes_by_count and game.round.challenge):
        return []
    numbers = possible_counts(game)
    return list(numbers) if recount or accepts(snapshot, Counted(found=numbers[0])) else []


def can(snapshot: Snapshot, match: Match) -> Can:
    game, seat = match.game, match.game.round.on_turn
    people = [seat for seat in game.live if game.players[seat].cup != "computer"]
    shout = {kind.do(): [each for each in referee.challengers(game, kind) if each in people] for kind in (Liar, SpotOn)}
    # The game's moves that take nothing but a seat.
    plain = [kind for kind in game.type.other_moves if kind.__struct_fields__ == Move.__struct_fields__]
    moves = [kind.do() for kind in plain if seat in people and accepts(snapshot, kind(seat))]
    count = [holds for holds in (True, False) if game.round.challenge and accepts(snapshot, Counted(holds))]
    round_, want = match.revealed, snapshot.cups.wanted
    recount = bool(match.last_decided and game.verdicts[-1].counted)
    is_amending = snapshot.waits.shouted and game.round.challenge
    is_computers = round_.judged and match.unjudged.players[round_.judged.seat].cup == "computer"
    rereadable = match.revealed.shown if snapshot.rig.build == "pod" and len(match.unjudged.to_show) > 1 else {}
    return Can(
        claim=match.dealt and seat in people and game.facts.can_claim,
        roll=Roll.do() in moves,
        fold="fold" in moves,
        spot_on=shout["spot_on"] if game.round.standing else [],
        shout=shout if match.dealt else {kind: [] for kind in shout},
        undo=accepts(snapshot, Undo()),
        amend=bool(round_.challenge and not is_computers),
        lift=not game.round.challenge and accepts(snapshot, Lift()),
        not_the_bid=bool(round_.judged and round_.challenge and takes(match, Lift(verdict=True))),
        lost=[each for each in match.unjudged.live if round_.lifted and accepts(snapshot, Lost(each))],
        count=count,
        found=_numbers(snapshot, match, recount),
        reread=[each for each in rereadable if accepts(snapshot, Reread(each))],
        correct=list(correctable_cups(match)[1]),
        correct_all=bool(match.revealed.together and not (match.last_decided and game.verdicts[-1].counted)),
        photo=bool(want and not want.again and not is_amending),
        retake=bool(want and want.again and not is_amending),
        recount=recount,
        void=not game.over,
        void_verdict=match.last_decided is not None,
        between_rounds=seating.between_rounds(game),
        bring_back=[seat for seat in game.left if accepts(snapshot, Return(seat))],
    )
