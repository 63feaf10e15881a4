"""The bid game in plain words."""

from companion.games.bid.bids import bid_of
from companion.games.bid.options import OPTIONS
from companion.games.bid.rules import ones_in
from companion.games.common.interface import ClaimView
from companion.games.common.options import Rules
from companion.games.common.state import REAL_CUPS, Claim, Game, Round, Verdict
from companion.games.common.wording import chosen_help, dice_count, losers_and_gainers, of_face, unusual
from companion.language import _, about, listed


class BidView(ClaimView, frozen=True):
    count: int
    face: int


def claim_view(claim: Claim) -> ClaimView:
    return BidView(claim.seat, str(claim.what), bid_of(claim).count, bid_of(claim).face)


def rules_help(rules: Rules) -> list[str]:
    shouts = rules.shouts()
    return [
        _("Everybody shakes, and looks only at their own dice. A bid claims at least that many on the whole table."),
        _("On your turn, bid more dice of any face, or as many of a higher face, or call {liar}.", **shouts),
        _(
            "On {liar} every cup opens. Whoever was wrong loses a die, and opens the next round. "
            "The last with dice wins.",
            **shouts,
        ),
        *chosen_help(rules, OPTIONS),
    ]


def rules_line(rules: Rules) -> list[str]:
    return [dice_count(rules.first_stack), *unusual(rules, OPTIONS, "ones")]


def prompt(game: Game) -> str:
    name = game.name(game.round.on_turn or 0)
    if game.round.standing and not game.facts.can_claim:
        return _("{name}: no higher bid is left, so call {liar}", name=name, **game.rules.shouts())
    if game.round.standing:
        return _("{name}: bid higher, or call {liar}", name=name, **game.rules.shouts())
    opens = about(name, "{name} opens the bidding", "You open the bidding")
    return _("Shake. {opens}", opens=opens) if game.seats_with(*REAL_CUPS) else opens


def the_sum(rules: Rules, round_: Round) -> str:
    bid = bid_of(round_.claims[-1])
    found, natural = bid.matches(round_.opened, ones_in(rules, round_)), round_.opened.count(bid.face)
    wilds = f" + {of_face(found - natural, 1)} = {found}" if found > natural else ""
    return _("{found}, the bid was {count}.", found=of_face(natural, bid.face) + wilds, count=bid.count)


def outcome(rules: Rules, verdict: Verdict) -> str:
    changed = [(player, change) for player, change in zip(verdict.players, verdict.changes, strict=True) if change]
    names = listed([player.name for player, _change in changed])
    # Virtual dice need nobody's hand.
    real = any(player.cup in REAL_CUPS for player, _change in changed)
    if not changed:
        told = _("No die changes hands.")
    elif changed[0][1] > 0:
        told = _("{names}: take one die back.", names=names) if real else _("A die back for {names}.", names=names)
    else:
        told = _("{names}: take one die out.", names=names) if real else _("One die fewer for {names}.", names=names)
    return _("{spot_on}! {outcome}", outcome=told, **rules.shouts()) if verdict.loser is None else told


def made_good(rules: Rules, wrong: Verdict, void: bool) -> str:
    lost, gained = losers_and_gainers(wrong)
    back, again = _("{names}: take your die back.", names=lost), _("{names}: give that die up again.", names=gained)
    return back if lost else again if gained else ""
