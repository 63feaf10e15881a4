"""Who sits where, with how much: leaving, and the table's menu between rounds."""

from msgspec.structs import replace

from companion.actions import Leave, Why
from companion.errors import IllegalError, require
from companion.games.common.interface import GameType
from companion.games.common.options import Rules
from companion.games.common.rounds import begin_round, deal_again
from companion.games.common.state import Game, Player
from companion.language import _, capital


class Left(Leave, frozen=True):
    """A leave as the record has it. Only the table itself gives a reason."""

    why: Why = "left"


class LeftSameRound(Left, frozen=True):
    """A leave that does not change what kind of round it is. Those of the first records are read as this."""


def between_rounds(game: Game) -> bool:
    return not (game.over or game.round.claims or game.round.rolls or game.round.challenge)


def _rearranged(game: Game, opener: int | None) -> Game:
    """The same round, with its ante worked out afresh."""
    require(between_rounds(game), "That can be done only between rounds: finish or void this one first")
    return begin_round(game, opener, game.round.number)


def require_fit(kind: GameType, rules: Rules, players: tuple[Player, ...]) -> None:
    most, count = kind.most_players, len(players)
    if not 2 <= count <= most:
        raise IllegalError(
            capital(_("{game} takes 2 to {most} players, not {count}", game=_(kind.noun), most=most, count=count))
        )
    for player in players:
        require(kind.phones or player.cup != "phone", "Phone cups play only the bid game")
        require(rules.entered or not player.level, "A computer cannot hear spoken bids")


def leave(game: Game, line: Leave) -> Game:
    seat, why = line.seat, line.why if isinstance(line, Left) else "left"
    stacks = tuple(0 if other == seat else stack for other, stack in enumerate(game.stacks))
    game = replace(game, stacks=stacks, out=(*game.out, (seat,)), left={**game.left, seat: why})
    return deal_again(
        game if isinstance(line, LeftSameRound) else game.with_round(own=game.round.own.after_leave(game))
    )


def join(game: Game, player: Player) -> Game:
    players = (*game.players, player)
    require_fit(game.type, game.rules, players)
    poorest = min(game.stacks[seat] for seat in game.live)
    opening = {**game.opening, len(game.players): None} if game.opening else {}
    return _rearranged(
        replace(game, players=players, stacks=(*game.stacks, poorest), opening=opening), game.round.opener
    )


def swap(game: Game, one: int, other: int) -> Game:
    game.require_seat(other)
    require(one != other, "Choose two different seats to swap")
    require(between_rounds(game), "Seats can be swapped only between rounds: finish or void this one first")
    place = list(range(len(game.players)))
    place[one], place[other] = other, one
    swapped = replace(
        game,
        players=tuple(game.players[seat] for seat in place),
        stacks=tuple(game.stacks[seat] for seat in place),
        out=tuple(tuple(place[seat] for seat in group) for group in game.out),
        left={place[seat]: why for seat, why in game.left.items()},
        opening={place[seat]: face for seat, face in game.opening.items()},
    )
    opener = None if game.round.opener is None else place[game.round.opener]
    # Seals and commitments name their seats, so the cups are shaken again.
    return deal_again(swapped.with_round(opener=opener, own=game.round.own.reseated(place)))


def set_stack(game: Game, seat: int, stack: int) -> Game:
    """Also brings back a player who is out."""
    most, counts = game.rules.first_stack, game.rules.counts
    require(counts != "dice" or stack <= most, "Nobody can have more than the starting {most} dice", most=most)
    require(counts != "points" or stack <= most, "Nobody can have more than {most} points to lose", most=most)
    changed = replace(
        game,
        stacks=tuple(stack if other == seat else old for other, old in enumerate(game.stacks)),
        out=tuple(filter(None, (tuple(other for other in group if other != seat) for group in game.out))),
        left={other: why for other, why in game.left.items() if other != seat},
    )
    return _rearranged(changed, game.round.opener)


def choose_opener(game: Game, seat: int) -> Game:
    if game.opening:
        return begin_round(game, seat, game.round.number + 1)
    return _rearranged(game, seat)


def end(game: Game) -> Game:
    return deal_again(replace(game, ended=True))
