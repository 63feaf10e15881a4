"""Actions in a game that need more than their own line in the record."""

from companion import actions
from companion.actions import ClaimMove, Doubt, Move, Undo
from companion.errors import IllegalError, require
from companion.fair.lines import Shared, Shown
from companion.games.common.doubts import count_alike
from companion.games.common.seating import Left
from companion.language import _
from companion.record.entries import Draft, accepts
from companion.record.match import Match
from companion.table import going_back
from companion.table.ledger import Proposal
from companion.validation import as_json, checked


def play(match: Match, move: Move) -> Draft:
    """A player's own bid, roll, call, fold or challenge."""
    draft = Draft(match).then(move)  # The rules refuse first, and so vouch for the seat.
    player = match.game.players[move.seat]
    require(player.cup != "computer", "{name} is a computer, and makes its own moves", name=player.name)
    require(match.dealt or not isinstance(move, ClaimMove), "The phones have not been dealt their dice yet")
    return draft


def amend(match: Match, amendment: actions.Amend) -> Draft:
    game, was = match.unjudged, match.revealed.judged
    require(game.round.challenge, "A bid can be amended from its challenge until the next round's first move")
    claim = as_json(checked(amendment.claim, game.type.claimed))
    draft = judged_again(match, actions.Restate(claim, amendment.seat, amendment.by, amendment.spot_on))
    now = draft.match.revealed
    moves = [(was, now.judged), (game.round.challenge, now.challenge)]
    seats = {each.seat for pair in moves if pair[0] != pair[1] for each in pair if each and each.seat is not None}
    require(all(game.players[seat].cup != "computer" for seat in seats), "A computer's move cannot have been mistyped")
    return draft


def judged_again(match: Match, line: actions.Restate | actions.Lift) -> Draft:
    """A doubt that did not matter to the old claim may matter now."""
    draft = going_back.rewound(match, line)
    before, after = match.unjudged, draft.match.unjudged
    is_sure = not any(each.unsure for each in after.round.showings) or count_alike(before, after)
    require(is_sure, "A die that would then count is unclear. Tap the die with the question mark first")
    return draft


def undo(match: Match) -> Draft:
    draft = Draft(match)
    while True:
        before = draft.match
        if draft.lines and not accepts(before, Undo()):
            raise IllegalError(_("Only computers have moved, and their moves cannot be taken back"))
        draft = draft.then(Undo())
        steps, game = before.steps or (before.decided.steps if before.decided else ()), draft.match.game
        undone = steps[len(draft.match.steps)].action
        # A computer would only repeat its move, and a spoken bid was entered as part of its challenge.
        is_whole = game.rules.entered or not isinstance(undone, Doubt)
        if is_whole and not (isinstance(undone, Move | actions.Opener) and game.players[undone.seat].level):
            return draft


def open_phone(match: Match, opening: actions.OpenPhone) -> Proposal:
    game, seat, deal = match.game, opening.seat, match.proofs.deal_named(opening.deal)
    require(game.cups_open, "A phone opens only when a challenge's countdown has ended")
    require(seat in game.due and deal.ready, "This cup is not wanted now")
    if not deal.opens("private", seat, opening.secret):
        return _wrong_opening(match, seat)
    dice = tuple(sorted(deal.dice(seat, opening.secret, game.dice_in_cup(seat))))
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
