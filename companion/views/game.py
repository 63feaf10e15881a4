"""The game's part of the public view."""

from msgspec import Struct, field

from companion.actions import Cup, Level, Opener, OpeningRoll, Why
from companion.cups.overhead import Watching
from companion.games.common.interface import ClaimView
from companion.games.common.options import Counts, Rules
from companion.games.common.wording import leaving, rules_line
from companion.history.figures import Figures, game_figures
from companion.record.match import Match
from companion.table.questions import question
from companion.table.state import Snapshot
from companion.validation import Json
from companion.views.can import Can, can
from companion.views.challenge import ChallengeView, QuestionView, challenge_view, question_view
from companion.views.photos import PhotoView, photo_view
from companion.views.verdicts import DealView, RoundViews, VerdictView, deal_view


class ListedView(Struct):
    name: str
    cup: Cup
    level: Level | None
    taken: bool
    window: int | None


class SeatView(ListedView):
    stack: int
    score: int
    dice: int
    paid: int
    all_in: bool
    is_in: bool = field(name="in")
    left: Why | None
    folded: bool
    seal: str | None
    reshakes: int
    ready: bool
    hint: str | None
    opening_roll: int | None


class OpeningRollView(Struct):
    seat: int
    face: int


class GameView(Struct):
    id: str
    game: str
    rules: Rules
    rules_line: str
    round: int
    round_id: str
    shouts: dict[str, str]
    shouted: str | None
    leaving: str | None
    opening_rolls: list[OpeningRollView]
    replaced: list[int]
    ready: list[int]
    counts: Counts
    by_count: bool
    palifico: bool
    reminder: str
    wild: bool
    has_spot_on: bool
    opener: int | None
    on_turn: int | None
    to_roll: int | None
    total: int
    pot: int
    stake: int
    most_raise: int
    rolls: int
    most_rolls: int
    fourth_roll: bool
    seats: list[SeatView]
    claims: list[ClaimView]
    lowest: list[int | None] | int | None
    own: Json
    can: Can
    chance: float | None
    challenge: ChallengeView | None
    question: QuestionView | None
    tally: list[int] | None
    verdict: VerdictView | None
    photo: PhotoView | None
    reading_photo: bool
    overhead: Watching | None
    deal: DealView | None
    stalling: list[int]
    ranking: list[list[int]] | None
    figures: list[Figures] | None


def game_view(snapshot: Snapshot, match: Match) -> GameView:
    game, round_, kind, cups = match.game, match.game.round, match.game.type, snapshot.cups
    facts, decided = game.facts, match.last_decided
    views = RoundViews(match.header.id, kind, game.rules, cups.pictures.__contains__)
    return GameView(
        id=match.header.id,
        game=game.rules.game,
        rules=game.rules,
        rules_line=rules_line(kind, game.rules),
        round=len(game.verdicts) + (not game.over),
        round_id=f"{match.header.id}-{round_.number}",
        shouts=game.rules.shouts(),
        shouted=None if round_.challenge or game.over else snapshot.waits.call,
        leaving=leaving(game, match.verdict_up),
        opening_rolls=_opening_rolls(match),
        replaced=snapshot.state.replaced,
        ready=sorted(snapshot.waits.ready),
        counts=game.rules.counts,
        by_count=game.rules.goes_by_count,
        palifico=round_.own.special == "Palifico",
        reminder=round_.own.reminder(game.rules, round_.challenge is not None),
        wild=facts.wild,
        has_spot_on=facts.spot_on,
        opener=round_.opener,
        on_turn=None if round_.challenge else round_.on_turn,
        to_roll=cups.to_roll,
        total=0 if kind.most_rolls else game.total,
        pot=facts.bets.pot,
        stake=facts.bets.stake,
        most_raise=facts.bets.most_raise,
        rolls=round_.rolls,
        most_rolls=kind.most_rolls,
        fourth_roll=cups.fourth_roll,
        seats=[_seat(snapshot, match, seat) for seat in range(len(game.players))],
        claims=[kind.wording.claim_view(claim) for claim in round_.claims[-8:]],
        lowest=facts.lowest,
        own=facts.for_script,
        can=can(snapshot, match),
        chance=kind.bot.chance(game, round_.standing) if snapshot.state.room.coach and round_.standing else None,
        challenge=challenge_view(
            match, cups, views, snapshot.waits.shouted if not cups.counting_down else snapshot.waits.held
        ),
        question=question_view(question(snapshot)),
        tally=views.tally(match.revealed, match.unjudged.total) if round_.challenge or match.verdict_up else None,
        verdict=views.verdict(game.verdicts[-1], decided.proofs.vouched_for, decided) if decided else None,
        photo=photo_view(match, cups, views),
        reading_photo=snapshot.reading_photo,
        overhead=cups.watching,
        deal=deal_view(match.proofs.deal),
        stalling=match.stalling,
        ranking=game.ranking,
        figures=game_figures(game) if game.over else None,
    )


def _opening_rolls(match: Match) -> list[OpeningRollView]:
    """The last finished go at the opening roll, which the state forgets with its last die."""
    for step in () if match.game.round.claims else reversed(match.steps):
        last = {step.action.seat: step.action.face} if isinstance(step.action, OpeningRoll) else {}
        faces = {seat: face for seat, face in {**step.game.opening, **last}.items() if face}
        if faces and (len(faces) == len(step.game.opening) or isinstance(step.action, Opener)):
            return [OpeningRollView(*each) for each in faces.items()]
    return []


def _seat(snapshot: Snapshot, match: Match, seat: int) -> SeatView:
    game, proofs, room = match.game, match.proofs, snapshot.state.room
    player, paid = game.players[seat], game.facts.bets.paid.get(seat, 0)
    return SeatView(
        name=player.name,
        cup=player.cup,
        level=player.level,
        taken=player.cup == "phone" and player.name in room.phones,
        window=room.windows.get(player.name),
        stack=game.stacks[seat] - paid,
        score=game.rules.score(game.stacks[seat]) - paid,
        dice=game.dice_in_cup(seat),
        paid=paid,
        all_in=0 < paid == game.stacks[seat],
        is_in=game.is_in(seat),
        left=game.left.get(seat),
        folded=seat in game.facts.bets.folded,
        seal=proofs.seals.get(seat),
        reshakes=proofs.reshakes.get(seat, 0),
        ready=seat in proofs.seals or bool(proofs.deal and seat in proofs.deal.shares),
        hint=snapshot.cups.hints.get(seat),
        opening_roll=game.opening.get(seat),
    )
