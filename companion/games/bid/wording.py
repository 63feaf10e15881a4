"""The bid game in plain words."""

from companion.games.bid.bids import Bid, bid_of
from companion.games.bid.ladder import ones_in
from companion.games.bid.options import OPTIONS, ours
from companion.games.common.interface import ClaimView
from companion.games.common.options import Rules
from companion.games.common.state import REAL_CUPS, Claim, Game, Round, Verdict
from companion.games.common.wording import chosen_help, dice_count, losers_and_gainers, unusual
from companion.language import _, about, listed, ngettext


class BidView(ClaimView, frozen=True):
    count: int
    face: int
    zhai: bool
    fei: bool


def claim_view(claim: Claim) -> ClaimView:
    bid = bid_of(claim)
    return BidView(claim.seat, str(bid), bid.count, bid.face, bid.zhai, bid.fei)


def rules_help(rules: Rules) -> list[str]:
    shouts = rules.shouts()
    return [
        _("Everybody shakes, and looks only at their own dice. A bid claims at least that many among all the dice."),
        _("On your turn, bid more dice of any face, or as many of a higher face, or call {liar}.", **shouts),
        *chosen_help(rules, OPTIONS),
    ]


def rules_line(rules: Rules) -> list[str]:
    limit = ngettext("Up to {count} point", "Up to {count} points", rules.first_stack)
    return [dice_count(ours(rules).dice), *unusual(rules, OPTIONS, "ones"), *[limit] * (rules.counts == "points")]


def prompt(game: Game) -> str:
    name = game.name(game.round.on_turn or 0)
    if game.round.standing and not game.facts.can_claim:
        return _("{name}: no higher bid is left, so call {liar}", name=name, **game.rules.shouts())
    if game.round.standing:
        return _("{name}: bid higher, or call {liar}", name=name, **game.rules.shouts())
    opens = about(name, "{name} opens the bidding", "You open the bidding")
    return _("Shake. {opens}", opens=opens) if game.seats_with(*REAL_CUPS) else opens


def the_sum(rules: Rules, round_: Round) -> str:
    bid, ones = bid_of(round_.claims[-1]), ones_in(rules, round_)
    found, natural = bid.matches(round_.opened, ones), round_.opened.count(bid.face)
    told = str(Bid(natural, bid.face, star=bid.star))
    if found > natural:
        told += f" + {Bid(found - natural, 1, star=ones == 'stars')} = {found}"
    if bid.zhai and bid.face != 1:
        return _("{found} with no wilds, the bid was {count}.", found=told, count=bid.count)
    return _("{found}, the bid was {count}.", found=told, count=bid.count)


def outcome(rules: Rules, verdict: Verdict) -> str:
    if rules.counts == "points" and verdict.loser is not None:
        score = {"score": rules.score(verdict.stacks[verdict.loser]), "limit": rules.first_stack}
        return about(
            verdict.players[verdict.loser].name,
            "{name} takes a point: {score} of {limit}.",
            "You take a point: {score} of {limit}.",
            **score,
        )
    changed = [(player, change) for player, change in zip(verdict.players, verdict.changes, strict=True) if change]
    names = listed([player.name for player, _change in changed])
    # Virtual dice need nobody's hand.
    real = any(player.cup in REAL_CUPS for player, _change in changed)
    if not changed:
        told = _("No die changes hands.")
    elif changed[0][1] > 0:
        told = _("{names}: take one die back.", names=names) if real else _("A die back for {names}.", names=names)
    elif real:
        told = ngettext("{names}: take one die out.", "{names}: take {count} dice out.", -changed[0][1], names=names)
    else:
        told = ngettext("One die fewer for {names}.", "{count} dice fewer for {names}.", -changed[0][1], names=names)
    return _("{spot_on}! {outcome}", outcome=told, **rules.shouts()) if verdict.loser is None else told


def made_good(rules: Rules, wrong: Verdict, void: bool) -> str:
    lost, gained = losers_and_gainers(wrong)
    if rules.counts == "points":
        return _("{names}: that point is taken off.", names=lost)
    if lost:
        return ngettext(
            "{names}: take your die back.", "{names}: take your {count} dice back.", -min(wrong.changes), names=lost
        )
    return _("{names}: give that die up again.", names=gained) if gained else ""
