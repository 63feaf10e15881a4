"""What going back does to people's dice and chips, where no verdict on the screen says it."""

from companion.actions import Join
from companion.games.common.wording import made_good
from companion.language import Sentence, _
from companion.record.match import Match


def consequences(before: Match, after: Match) -> Sentence | None:
    """Read off the two states, so that it holds for any action."""
    old, new, was, now = before.game, after.game, _latecomers(before), _latecomers(after)
    wrong = old.verdicts[-1] if len(new.verdicts) < len(old.verdicts) else None
    stacks = dict(zip((player.name for player in old.players), old.stacks, strict=True))
    changed = [
        {"name": player.name, "stack": new.rules.score(stack), "was": new.rules.score(stacks[player.name])}
        for player, stack in zip(new.players, new.stacks, strict=True)
        if player.name in was and now.get(player.name, was[player.name]) != was[player.name]
        if stack != stacks[player.name]
    ]
    if not (changed or (wrong and any(wrong.changes))):
        return None

    def told() -> str:
        back = [made_good(old.type, old.rules, wrong, None, new.round.number != wrong.round.number)] if wrong else []
        late = [_("{name} has joined since, and so now has {stack} and not {was}.", **each) for each in changed]
        return " ".join(filter(None, (*back, *late)))

    return told


def _latecomers(match: Match) -> dict[str, int]:
    """Each who has joined since the last verdict, with what the poorest player then had."""
    joins = ((step.action, step.game) for step in match.steps if isinstance(step.action, Join))
    return {join.name: min(game.stacks[seat] for seat in game.live) for join, game in joins}
