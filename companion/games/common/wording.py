"""How numbers, rules and verdicts are said in any game."""

from collections.abc import Mapping

from companion.actions import SpotOn
from companion.games.common.interface import GameType
from companion.games.common.options import Choice, Option, Rules
from companion.games.common.state import Game, Verdict
from companion.language import N_, _, about, listed, plural

dice_count = plural("{count} die", "{count} dice")

_FACES = (N_("ones"), N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes"))
_OF_FACE = (
    plural("{count} one", "{count} ones"),
    plural("{count} two", "{count} twos"),
    plural("{count} three", "{count} threes"),
    plural("{count} four", "{count} fours"),
    plural("{count} five", "{count} fives"),
    plural("{count} six", "{count} sixes"),
)


def faces(face: int) -> str:
    return _(_FACES[face - 1])


def of_face(count: int, face: int) -> str:
    return _OF_FACE[face - 1](count)


def _chosen(rules: Rules, options: Mapping[str, Option]) -> list[Choice]:
    return [
        option.choices[getattr(rules, name)]
        for name, option in options.items()
        if option.choices and option.applies(rules)
    ]


def chosen_help(rules: Rules, options: Mapping[str, Option]) -> list[str]:
    return [_(choice.help, **rules.shouts()) for choice in _chosen(rules, options) if choice.help]


def unusual(rules: Rules, options: Mapping[str, Option], *always: str) -> list[str]:
    usual, shouts = type(rules)(), rules.shouts()
    told = {
        name: each for name, each in options.items() if name in always or getattr(rules, name) != getattr(usual, name)
    }
    return [_(choice.title, **shouts) for choice in _chosen(rules, told)]


def rules_line(kind: GameType, rules: Rules) -> str:
    return " · ".join(kind.wording.rules_line(rules))


def the_sum(kind: GameType, rules: Rules, verdict: Verdict) -> str:
    if verdict.round.lifted:
        return about(verdict.players[verdict.loser or 0].name, "{name} loses the round.", "You lose the round.")
    claim, challenge = verdict.round.claims[-1].what, verdict.round.challenge
    if challenge is None:
        return _("All others folded to {claim}.", claim=claim)
    if not verdict.counted:
        return kind.wording.the_sum(rules, verdict.round)
    if verdict.found is not None:
        return _("The bid was {claim}, and the players counted {found}.", claim=claim, found=verdict.found)
    if challenge.kind is SpotOn:
        exact = N_("By the players' count, {claim} was exact."), N_("By the players' count, {claim} was not exact.")
        return _(exact[not verdict.holds], claim=claim)
    true = N_("By the players' count, {claim} was true."), N_("By the players' count, {claim} was not true.")
    return _(true[not verdict.holds], claim=claim)


def outcome(kind: GameType, rules: Rules, verdict: Verdict) -> str:
    told = kind.wording.outcome(rules, verdict)
    out = [verdict.players[seat].name for seat in verdict.put_out(rules)]
    if len(out) > 1:
        return f"{told} {_('{names} are out.', names=listed(out))}"
    return f"{told} {about(out[0], '{name} is out.', 'You are out.')}" if out else told


def made_good(kind: GameType, rules: Rules, wrong: Verdict, right: Verdict | None, void: bool = False) -> str:
    """Puts things back as they lay before a verdict, so that the right one can be followed to the letter."""
    return _("As before.") if right and right.changes == wrong.changes else kind.wording.made_good(rules, wrong, void)


def losers_and_gainers(verdict: Verdict) -> tuple[str, str]:
    changes = list(zip(verdict.players, verdict.changes, strict=True))
    lost, gained = ([player.name for player, change in changes if change * sign > 0] for sign in (-1, 1))
    return listed(lost), listed(gained)


def is_under_way(game: Game) -> bool:
    """Whether dealing again would void anything."""
    return bool(game.round.claims or game.round.rolls or game.round.challenge)


def leaving(game: Game, verdict_up: bool) -> str | None:
    """What a leave would do to the others now. None if nobody can leave."""
    if game.over:
        return None
    if len(game.live) == 2:
        return _("That ends the game.")
    if is_under_way(game):
        return _("This round is void, and the others shake again.")
    return _("The verdict stands, and the others play on.") if verdict_up else _("The others shake again, and play on.")


def result(game: Game) -> str:
    winners = [game.name(seat) for seat in (game.ranking or [[]])[0]]
    if len(winners) == 1:
        return about(winners[0], "{name} wins.", "You win.")
    return _("{names} share the win.", names=listed(winners))
