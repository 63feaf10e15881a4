"""A record told round by round, for the command line, which is in English."""

from collections.abc import Iterable, Iterator

from companion.actions import Action, ClaimMove, Correct, ForSeat, Lift, OpenDice, Roll, SetStack, Swap
from companion.fair.lines import Dispute, Seal
from companion.games.common import wording
from companion.games.common.seating import Left
from companion.games.common.state import Game
from companion.language import listed
from companion.record.files import follow
from companion.record.match import Match
from companion.validation import as_json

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
    "lift": "The cups are lifted on a bid that was not entered.",
    "dispute": "{name}'s cup was changed or misread: sealed as {sealed}, seen as {seen}.",
    "undo": "That is taken back.",
    "correct": "{name}'s cup is corrected to {dice}.",
    "restate": "What was challenged is amended.",
    "reread": "{name}'s cup is to be read again.",
    "recount": "The players count again.",
    "void": "The round is void.",
    "return": "{name} is back.",
    "join": "{name} joins.",
    "swap": "{name} swaps seats with {other}.",
    "opener": "{name} is to open.",
    "end": "The game is ended early.",
}


def sentence(line: Action, before: Match, after: Match) -> str:
    """What one line did, or nothing for the protocol's own."""
    game = before.game
    players = game.verdicts[-1].players if isinstance(line, Correct) and not game.round.challenge else game.players
    name = players[line.seat].name if isinstance(line, ForSeat | OpenDice) and line.seat is not None else ""
    match line:
        case OpenDice(seat=None):
            return f"The real cups {'are corrected to' if isinstance(line, Correct) else 'show'} {_spaced(line.dice)}."
        case ClaimMove():
            claim = after.game.round.claims[-1]
            return f"{name} {line.do()}s {claim.what}" + (f", raising by {claim.raised}." if claim.raised else ".")
        case Left():
            return f"{name} {_LEAVING[line.why]}."
        case Dispute(before=tuple(earlier)):
            return f"{name}'s kept dice came back changed: {_spaced(earlier)} had become {_spaced(line.seen)}."
        case SetStack():
            return f"{name} now has {game.rules.score(line.stack)}."
        case Seal():
            return f"{name} has shaken again." if line.seat in before.proofs.seals else ""
    fields = {key: _spaced(each) if isinstance(each, list) else each for key, each in as_json(line).items()}
    other = game.name(line.other) if isinstance(line, Swap) else ""
    return _TOLD.get(line.do(), "").format_map({"name": name, "other": other, **fields})


def _spaced(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def tell(text: str) -> Iterator[str]:
    """Raises RecordError, after telling all before the bad line."""
    lines = follow(text)
    _, match = next(lines)
    kind, rules = match.game.type, match.game.rules
    names = listed([player.name for player in match.game.players])
    yield f"{kind.title}: {names}. {'. '.join(kind.wording.rules_line(rules))}."
    headed = 0
    for action, after in lines:
        if (isinstance(action, ClaimMove | Roll) or action == Lift()) and headed != match.game.round.number:
            headed = match.game.round.number
            yield f"Round {len(match.game.verdicts) + 1}, {match.game.round.own.special.lower()}".removesuffix(", ")
        if action and (told := sentence(action, match, after)):
            yield f"  {told}"
        if after.decided and after.decided is not match.decided:
            verdict = after.game.verdicts[-1]
            yield f"  {wording.the_sum(kind, rules, verdict)} {wording.outcome(kind, rules, verdict)}"
        match = after
    yield from _ending(match.game)
    if match.verified:
        yield f"Cups checked against a seal or commitment: {match.verified}."


def _ending(game: Game) -> Iterator[str]:
    if game.ranking is None:
        yield (
            "Not finished: "
            + ", ".join(f"{game.name(seat)} {game.rules.score(game.stacks[seat])}" for seat in game.live)
            + "."
        )
        return
    yield wording.result(game)
    place = 1
    for group in game.ranking:
        yield f"  {place}. {listed([game.name(seat) for seat in group])}"
        place += len(group)
