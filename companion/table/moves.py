"""Actions in a game that need more than their own line in the record."""

from msgspec.structs import asdict, replace

from companion import actions
from companion.actions import ClaimMove, Move, Undo
from companion.cups.photo_reveal import PublicPhoto, at_the_reveal
from companion.errors import IllegalError, require
from companion.fair.lines import Seal, Shared, Shown
from companion.games.common.seating import Left
from companion.games.common.state import REAL_CUPS
from companion.language import _
from companion.record.entries import Draft, accepts
from companion.record.match import Match
from companion.table import going_back
from companion.table.ledger import Proposal
from companion.table.rig import Rig
from companion.validation import as_json, checked


def play(match: Match, move: Move) -> Draft:
    """A player's own bid, roll, call, fold or challenge."""
    draft = Draft(match).then(move)  # The rules refuse first, and so vouch for the seat.
    player = match.game.players[move.seat]
    require(player.cup != "computer", "{name} is a computer, and makes its own moves", name=player.name)
    require(match.dealt or not isinstance(move, ClaimMove), "The phones have not been dealt their dice yet")
    return draft


def amend(match: Match, amendment: actions.Amend) -> Draft:
    game, standing = match.game, match.game.round.standing
    if not (standing and game.round.challenge) or game.cups_open:
        raise IllegalError(_("A bid can be amended only during the countdown"))
    claimed = checked(amendment.claim, game.type.claimed)
    require(game.players[standing.seat].cup != "computer", "A computer's move cannot have been mistyped")
    place = max(place for place, step in enumerate(match.steps) if isinstance(step.action, ClaimMove))
    claim, *since = (step.action for step in match.steps[place:])
    seal = match.proofs.seals.get(standing.seat) if game.type.rolling else None
    resealed = [Seal(standing.seat, seal)] if seal else []
    return Draft(match).then(*[Undo()] * (1 + len(since)), replace(claim, **asdict(claimed)), *resealed, *since)


def may_amend_late(match: Match, rig: Rig) -> bool:
    """Under an overhead camera, lifted cups leave no countdown in which to notice a mistyped bid."""
    round_ = match.revealed if match.verdict_up else match.game.round
    if rig.build != "overhead" or not (round_.challenge and round_.challenge.open and round_.standing):
        return False
    decided = match.game.verdicts[-1] if match.verdict_up else None
    players = decided.players if decided else match.game.players
    return players[round_.standing.seat].cup in REAL_CUPS and not (decided and decided.counted)


def amend_late(match: Match, amendment: actions.Amend, held: PublicPhoto | None) -> Draft:
    claimed = checked(amendment.claim, match.game.type.claimed)
    draft = going_back.rewound(match, actions.Restate(as_json(claimed)))
    # A doubt that did not matter to the old claim may matter to the new one.
    unclear = held and held.settled and held.photo.doubts(at_the_reveal(draft.match))
    require(not unclear, "A die that would then count is unclear. Tap it on the picture first")
    return draft


def undo(match: Match) -> Draft:
    draft = Draft(match)
    while True:
        steps = draft.match.steps or (draft.match.decided.steps if draft.match.decided else ())
        if draft.lines and not accepts(draft.match, Undo()):
            raise IllegalError(_("Only computers have moved, and their moves cannot be taken back"))
        draft = draft.then(Undo())
        undone, game = steps[-1].action, draft.match.game
        assert isinstance(undone, Move | actions.Opener)
        # A computer would only repeat its move, and a spoken bid was entered as part of its challenge.
        if (game.rules.entered or isinstance(undone, ClaimMove)) and not game.players[undone.seat].level:
            return draft


def open_phone(match: Match, opening: actions.OpenPhone) -> Proposal:
    game, seat, deal = match.game, opening.seat, match.proofs.deal_named(opening.deal)
    require(game.cups_open, "A phone opens only when a challenge's countdown has ended")
    require(seat in game.due and deal.ready, "This cup is not wanted now")
    if not deal.opens("private", seat, opening.secret):
        return _wrong_opening(match, seat)
    dice = tuple(sorted(deal.dice(seat, opening.secret, game.stacks[seat])))
    return Proposal(Draft(match).then(Shown(seat, dice, secret=opening.secret)))


def share(match: Match, share: actions.Share) -> Proposal:
    deal = match.proofs.deal_named(share.deal)
    if deal.committed and share.seat in deal.awaited and not deal.opens("shared", share.seat, share.secret):
        return _wrong_opening(match, share.seat)
    return Proposal(Draft(match).then(Shared(share.deal, share.secret, share.seat)))


def _wrong_opening(match: Match, seat: int) -> Proposal:
    name = match.game.name(seat)
    return Proposal(
        Draft(match).then(Left(seat, "wrong_opening")),
        notice=lambda: _("{name}'s phone opened a wrong secret, which counts as leaving.", name=name),
    )
