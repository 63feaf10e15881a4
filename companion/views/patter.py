"""The announcer's other ways to say a thing. They go by the round's number, so every screen says the same."""

from companion.actions import Liar
from companion.games.common import wording
from companion.games.common.state import Game
from companion.language import N_, YOU, _, about
from companion.validation import as_json

WILD_BLUFF = 3  # a bid is one if it is this many too high, and at most half of it is there


def _in_turn(number: int, usual: str, *others: str, **values: object) -> str:
    """`usual` has been worded already. It alone has a form for the player who is spoken to."""
    place = 0 if YOU in values.values() else number % (len(others) + 1)
    return _(others[place - 1], **values) if place else usual


def opens(game: Game, name: str) -> str:
    others = N_("Over to {name}."), N_("{name} starts us off.")
    return _in_turn(len(game.verdicts), about(name, "{name} opens.", "You open."), *others, name=name)


def calls(game: Game, name: str, **words: object) -> str:
    usual = about(name, "{name} calls {shout} on {other}: {claim}.", "You call {shout} on {other}: {claim}.", **words)
    others = N_("{shout}, says {name}. {other} claimed {claim}."), N_("{other} says {claim}, and {name} says {shout}!")
    return _in_turn(len(game.verdicts), usual, *others, name=name, **words)


def lift(game: Game) -> str:
    return _in_turn(len(game.verdicts), _("Lift the cups."), N_("Cups up!"), N_("Let us see those dice."))


def who_lost(game: Game) -> str:
    return _in_turn(len(game.verdicts), _("Who lost?"), N_("So, who pays?"), N_("The dice have spoken. Who was wrong?"))


def the_sum(game: Game) -> str:
    verdict = game.verdicts[-1]
    usual = wording.the_sum(game.type, game.rules, verdict)
    if not verdict.round.lifted:
        return usual
    others = N_("Bad luck, {name}."), N_("That one costs {name}.")
    return _in_turn(len(game.verdicts) - 1, usual, *others, name=verdict.players[verdict.loser or 0].name)


def remark(game: Game) -> str:
    """On a near miss or a wild bluff, and otherwise nothing."""
    verdict, number = game.verdicts[-1], len(game.verdicts) - 1
    round_ = verdict.round
    if not (round_.judged and round_.challenge) or verdict.found is None:
        return ""
    bid = as_json(game.type.wording.claim_view(round_.judged)).get("count")
    if not isinstance(bid, int):
        return ""
    short = bid - verdict.found
    if short == 1:
        return _in_turn(number, _("Just one short!"), N_("So close!"), N_("Missed by a single die!"))
    if short == 0 and round_.challenge.kind is Liar:
        return _in_turn(number, _("Only just!"), N_("Not a die to spare!"))
    if short >= max(WILD_BLUFF, bid / 2):
        return _in_turn(number, _("What a bluff!"), N_("Not even close!"), N_("That took some nerve!"))
    return ""


def result(game: Game) -> str:
    usual, winners = wording.result(game), (game.ranking or [[]])[0]
    others = N_("The game goes to {name}!"), N_("Well played, {name}. The game is yours!")
    return _in_turn(len(game.verdicts), usual, *others, name=game.name(winners[0])) if len(winners) == 1 else usual
