"""A record told round by round, in plain words."""

from collections.abc import Iterator

from companion.fields import Json
from companion.record.files import follow
from companion.record.match import Match
from companion.rules import telling, words
from companion.rules.options import TITLES
from companion.rules.state import Game

_LEAVING = {
    "left": "leaves",
    "timeout": "has stalled, and is out",
    "wrong_opening": "opened a wrong secret, and is out",
}
_TOLD = {
    "liar": "{name} calls Liar.",
    "spot_on": "{name} calls Spot on.",
    "opening_roll": "{name} rolls a {face} to open.",
    "roll": "{name} rolls.",
    "fold": "{name} folds.",
    "show": "{name} shows {dice}.",
    "dispute": "{name}'s cup was changed or misread: sealed as {sealed}, seen as {seen}.",
    "undo": "That is taken back.",
    "correct": "{name}'s cup is corrected to {dice}.",
    "recount": "The players count again.",
    "void": "The round is void.",
    "return": "{name} is back.",
    "join": "{name} joins.",
    "swap": "{name} swaps seats with {other}.",
    "set": "{name} now has {stack}.",
    "opener": "{name} is to open.",
    "end": "The game is ended early.",
}


def sentence(action: Json, before: Match, after: Match) -> str:
    """What one action did, or nothing for the protocol's own lines."""
    do, game = action["do"], before.game
    players = game.verdicts[-1].players if do == "correct" and not game.round.challenge else game.players
    name = players[action["seat"]].name if "seat" in action else action.get("name")
    if do in ("bid", "call"):
        claim = after.game.round.claims[-1]
        return f"{name} {do}s {claim.what}" + (f", raising by {claim.raised}." if claim.raised else ".")
    if do == "leave":
        return f"{name} {_LEAVING[action.get('why', 'left')]}."
    if do == "seal":
        return f"{name} has shaken again." if action["seat"] in before.proofs.seals else ""
    fields = {key: " ".join(map(str, value)) if isinstance(value, list) else value for key, value in action.items()}
    other = game.name(action["with"]) if do == "swap" else ""
    return _TOLD.get(do, "").format_map({**fields, "name": name, "other": other})


def tell(text: str) -> Iterator[str]:
    """Raises RecordError, after telling all before the bad line."""
    lines = follow(text)
    _, match = next(lines)
    rules = match.game.rules
    names = words.listed([player.name for player in match.game.players])
    yield f"{TITLES[rules.game]}: {names}. {telling.rules_line(rules).replace(' ·', '.')}."
    headed = 0
    for action, after in lines:
        if action["do"] in ("bid", "call", "roll") and headed != match.game.round.number:
            headed = match.game.round.number
            yield f"Round {len(match.game.verdicts) + 1}" + (", palifico" if match.game.round.palifico else "")
        if told := sentence(action, match, after):
            yield f"  {told}"
        if after.decided and after.decided is not match.decided:
            verdict = after.game.verdicts[-1]
            yield f"  {telling.the_sum(rules, verdict)} {telling.outcome(rules, verdict)}"
        match = after
    yield from _ending(match.game)
    if match.verified:
        yield f"Cups checked against a seal or commitment: {match.verified}."


def _ending(game: Game) -> Iterator[str]:
    if game.ranking is None:
        yield "Not finished: " + ", ".join(f"{game.name(seat)} {game.stacks[seat]}" for seat in game.live) + "."
        return
    yield telling.result(game)
    place = 1
    for group in game.ranking:
        yield f"  {place}. {words.listed([game.name(seat) for seat in group])}"
        place += len(group)
