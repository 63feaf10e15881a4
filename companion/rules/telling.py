"""Verdicts and rules in plain words."""

from companion.rules import bid_game, words
from companion.rules.hands import best_call
from companion.rules.options import OPTIONS, Rules
from companion.rules.poker_game import MOST_RAISE
from companion.rules.state import REAL_CUPS, Game, Verdict

_SPOT_ON = "On your turn, Spot on says that the bid is exact."
_HELP: dict[tuple[str, object], str] = {
    ("ones", "wild"): "A one counts as any face, so about a third of the dice that you cannot see match a bid. "
    "Going over to ones takes half the count, rounded up; leaving them takes double plus one.",
    ("ones", "normal"): "A one is just the lowest face, so about a sixth of the unseen dice match a bid.",
    ("ones", "pirates"): "A one counts as any face, but is bid like the lowest face, with no halving or doubling.",
    ("spot_on", "regain"): f"{_SPOT_ON} Right, you get a die back; wrong, you lose one.",
    ("spot_on", "others_lose"): f"{_SPOT_ON} Right, all others lose a die; wrong, you do.",
    ("open_on_ones", False): "A round may not open on ones.",
    ("palifico", True): "The first time a player drops to one die, with three or more still in, the next round has "
    "no wilds and no Spot on, and keeps the face of its opening bid.",
    ("challenger", "anyone"): "Anyone but the bidder may call Liar, in turn or not.",
    ("spoken", True): "Bids are only spoken. The challenger presses LIAR and enters the last one.",
    ("truth", "contains"): "A call is true when the dice include the named ones: four fours include three fours.",
    ("truth", "at_least"): "A call is true when the dice rank at least as high.",
    ("truth", "exact"): "A call is true only when the dice rank exactly the same.",
}
_CORE = {
    "bid": [
        "Everybody shakes, and looks only at their own dice. A bid claims at least that many on the whole table.",
        "On your turn, bid more dice of any face, or as many of a higher face, or call Liar.",
        "On Liar every cup opens. Whoever was wrong loses a die, and opens the next round. The last with dice wins.",
    ],
    "poker": [
        "Roll up to three times, keeping any dice, and call a hand, true or not. It must beat the standing call.",
        "Instead of rolling, you may call Liar: the caller shows. Rolling gives up the challenge.",
        "From the lowest: pair, two pair, three, low straight, high straight, full house, four, five.",
    ],
}


def rules_help(rules: Rules) -> list[str]:
    sentences = _CORE[rules.game] + [_HELP[option] for option in rules.as_json().items() if option in _HELP]
    if rules.ante:
        sentences.append(
            f"Everybody antes {words.chips(rules.ante)}. A call may raise by up to {MOST_RAISE}; calling or "
            "challenging matches the stake, and folding gives up what you put in. The winner takes the pot. "
            "The last with chips wins."
        )
    elif rules.game == "poker":
        sentences.append("Whoever was wrong puts a chip in the pot, and opens. The last with a chip wins.")
    return sentences


def rules_line(rules: Rules) -> str:
    """The stack, and each option that is not as usual."""
    parts = [words.dice(rules.dice) if rules.game == "bid" else words.chips(rules.chips)]
    for name, option in OPTIONS[rules.game].items():
        value = getattr(rules, name)
        if isinstance(option.values, dict) and (name == "ones" or value != getattr(Rules(), name)):
            parts.append(option.values[value])
    if rules.ante:
        doubling = f", doubled every {rules.double_every} rounds" if rules.double_every else ""
        parts.append(f"Ante {rules.ante}{doubling}")
    return " · ".join(parts)


def the_sum(rules: Rules, verdict: Verdict) -> str:
    """What the cups held, against what was claimed."""
    round_ = verdict.round
    claim = round_.claims[-1].what
    if round_.challenge is None:
        return f"All others folded to {claim}."
    if verdict.counted:
        word = "exact" if round_.challenge.kind == "spot_on" else "true"
        return f"By the players' count, {claim} was {word if verdict.holds else 'not ' + word}."
    dice = [die for cup in round_.shown.values() for die in cup]
    bid = bid_game.standing_bid(round_)
    if bid is None:
        return f"The dice make {best_call(dice) or 'nothing'}; the call was {claim}."
    found, natural = bid_game.found(rules.ones, round_), dice.count(bid.face)
    wilds = f" + {words.of_face(found - natural, 1)} = {found}" if found > natural else ""
    return f"{words.of_face(natural, bid.face)}{wilds}, the bid was {bid.count}."


def outcome(rules: Rules, verdict: Verdict) -> str:
    """What the players must now do with their dice or chips."""
    names = [player.name for player in verdict.players]
    changes = verdict.changes
    gainers = [seat for seat, change in enumerate(changes) if change > 0]
    losers = words.listed([names[seat] for seat, change in enumerate(changes) if change < 0])
    told = "No die changes hands."
    if rules.ante:
        told = f"{names[gainers[0]]} takes the pot of {words.chips(sum(verdict.round.paid.values()))}."
    elif rules.game == "poker":
        told = f"{losers}: put one chip in the pot."
    elif not any(player.cup in REAL_CUPS for player, change in zip(verdict.players, changes, strict=True) if change):
        # Virtual dice need nobody's hand.
        told = f"A die back for {names[gainers[0]]}." if gainers else f"One die fewer for {losers}." if losers else told
    elif gainers:
        told = f"{names[gainers[0]]}: take one die back."
    else:
        told = f"{losers}: take one die out."
    if rules.game == "bid" and verdict.loser is None:
        told = f"Spot on! {told}"
    out = [names[seat] for seat, change in enumerate(changes) if change and not verdict.stacks[seat]]
    return f"{told} {words.listed(out)} {'is' if len(out) == 1 else 'are'} out." if out else told


def result(game: Game) -> str:
    winners = [game.name(seat) for seat in (game.ranking or [[]])[0]]
    return f"{words.listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}."
