"""The poker-hand game in plain words."""

from msgspec import field

from companion.actions import Dice
from companion.games.common.interface import ClaimView
from companion.games.common.options import Rules
from companion.games.common.state import Claim, Game, Round, Verdict
from companion.games.common.wording import chosen_help, losers_and_gainers, unusual
from companion.games.poker.calls import CALLS, Rank, best_call, called
from companion.games.poker.options import OPTIONS, ours
from companion.games.poker.pot import pot_of
from companion.games.poker.rules import MOST_RAISE, MOST_ROLLS, chips_count, legal_calls
from companion.language import N_, _, about, ngettext
from companion.validation import Json, as_json


class CallView(ClaimView, frozen=True):
    rank: Rank = field(name="hand")
    faces: Dice
    dice: Dice
    raised: int = field(name="raise")


def claim_view(claim: Claim) -> ClaimView:
    call = called(claim)
    return CallView(claim.seat, str(call), call.rank, call.faces, call.dice, claim.raised)


def all_calls() -> Json:
    return {"calls": [{**as_json(call), "dice": call.dice, "text": str(call)} for call in CALLS]}


def rules_help(rules: Rules) -> list[str]:
    betting = _(
        "Everybody antes {chips}. A call may raise by up to {most}; calling or challenging matches the stake, and "
        "folding gives up what you put in. The winner takes the pot. The last with chips wins.",
        chips=chips_count(ours(rules).ante),
        most=MOST_RAISE,
    )
    plain = _("Whoever was wrong puts a chip in the pot, and opens. The last with a chip wins.")
    return [
        _("Roll up to three times, keeping any dice, and call a hand, true or not. It must beat the standing call."),
        _("Instead of rolling, you may call Liar: the caller shows. Rolling gives up the challenge."),
        _("From the lowest: pair, two pair, three, low straight, high straight, full house, four, five."),
        *chosen_help(rules, OPTIONS),
        betting if ours(rules).ante else plain,
    ]


def rules_line(rules: Rules) -> list[str]:
    ante, every = ours(rules).ante, ours(rules).double_every
    doubled = ngettext(
        "Ante {ante}, doubled every round", "Ante {ante}, doubled every {count} rounds", every, ante=ante
    )
    betting = [doubled if every else _("Ante {ante}", ante=ante)] if ante else []
    return [chips_count(rules.first_stack), *unusual(rules, OPTIONS), *betting]


def prompt(game: Game) -> str:
    round_, name, stake = game.round, game.name(game.round.on_turn or 0), pot_of(game.round).stake
    if not legal_calls(game):
        top = N_("{name}: nothing beats that, so fold or call Liar"), N_("{name}: nothing beats that, so call Liar")
        return _(top[not stake], name=name)
    if round_.rolls == MOST_ROLLS:
        return _("{name}: call a hand", name=name)
    if round_.rolls:
        return _("{name}: roll again, or call a hand", name=name)
    if not round_.standing:
        return _("{name}: roll, then call a hand", name=name)
    return _("{name}: roll, fold or call Liar", name=name) if stake else _("{name}: roll, or call Liar", name=name)


def the_sum(rules: Rules, round_: Round) -> str:
    made, call, truth = best_call(round_.opened), called(round_.claims[-1]), ours(rules).truth
    told = _("The dice make {made}; the call was {call}.", made=made or _("nothing"), call=call)
    if made is None or made.rung < call.rung or call.is_true(round_.opened, truth):
        return told
    # Many tables would let the better hand stand, so the screen names the rule.
    if truth == "exact":
        return f"{told} {_('A higher hand does not count.')}"
    return f"{told} {_('A higher hand counts only if it includes the call.')}"


def outcome(rules: Rules, verdict: Verdict) -> str:
    if not ours(rules).ante:
        return _("{name}: put one chip in the pot.", name=verdict.players[verdict.loser or 0].name)
    winner, pot = verdict.players[verdict.changes.index(max(verdict.changes))], sum(pot_of(verdict.round).paid.values())
    return about(
        winner.name, "{name} takes the pot of {chips}.", "You take the pot of {chips}.", chips=chips_count(pot)
    )


def made_good(rules: Rules, wrong: Verdict, void: bool) -> str:
    lost, gained = losers_and_gainers(wrong)
    if not ours(rules).ante:
        return _("{names}: take your chips back.", names=lost)
    # The bets lay in the pot, and stay there for whoever really wins it.
    back = _("{names}: put the pot back.", names=gained)
    return f"{back} {_('Everybody takes back what they bet.')}" if void else back
