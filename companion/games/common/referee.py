"""Takes any action of any game."""

from msgspec.structs import replace

from companion import actions
from companion.actions import Action, Dice, Doubt, Move
from companion.errors import IllegalError, require
from companion.games.common import rounds, seating
from companion.games.common.state import Game, Player, Together
from companion.games.common.wording import dice_count
from companion.language import _


def apply(game: Game, action: Action) -> Game:
    """The game after an action. Raises IllegalError if the rules forbid it."""
    require(not game.over, "The game is over")
    if isinstance(action, actions.ForSeat):
        game.require_seat(action.seat)
        is_in = game.stacks[action.seat] or isinstance(action, actions.SetStack | actions.Swap)
        require(is_in, "{name} is out of the game", name=game.name(action.seat))
    match action:
        case Move():
            return _play(game, action)
        case actions.Open() | actions.Show() | actions.ShowAll() | actions.Counted():
            return _reveal(game, action)
        case actions.Leave():
            return seating.leave(game, action.seat, action.why if isinstance(action, seating.Left) else "left")
        case actions.Join():
            return seating.join(game, Player(action.name, action.cup, action.level))
        case actions.Swap():
            return seating.swap(game, action.seat, action.other)
        case actions.SetStack():
            return seating.set_stack(game, action.seat, action.stack)
        case actions.Opener():
            return seating.choose_opener(game, action.seat)
        case actions.Void():
            return rounds.deal_again(game)
        case actions.End():
            return seating.end(game)
    raise IllegalError(_('The rules have no "{do}"', do=action.do()))


def allows(game: Game, action: Action) -> bool:
    try:
        apply(game, action)
    except IllegalError:
        return False
    return True


def challengers(game: Game, kind: type[Doubt]) -> list[int]:
    """Who may have shouted. Where bids are only spoken, the last one is entered afterwards."""
    if game.over or (kind is actions.SpotOn and not game.facts.spot_on):
        return []
    if not (game.rules.entered or game.round.standing):
        return game.live
    seats = game.live if kind in game.facts.out_of_turn else [game.round.on_turn or 0]
    return [seat for seat in seats if allows(game, kind(seat))]


def _play(game: Game, move: Move) -> Game:
    if not isinstance(move, (Doubt, game.type.claim_move, *game.type.other_moves)):
        raise IllegalError(_('There is no "{do}" in {game}', do=move.do(), game=_(game.type.noun)))
    require(not game.round.challenge, "A challenge has been made: the cups come first")
    if isinstance(move, actions.OpeningRoll):
        return rounds.opening_roll(game, move.seat, move.face)
    return game.type.referee.play(game, move)


def _reveal(game: Game, action: Action) -> Game:
    challenge, referee = game.round.challenge, game.type.referee
    if challenge is None:
        raise IllegalError(_("Nobody has challenged, so the cups stay closed"))
    game = game.with_round(challenge=replace(challenge, open=True))
    match action:
        case actions.Counted():
            for name in (game.name(seat) for seat in game.due if game.players[seat].cup == "phone"):
                raise IllegalError(_("{name}'s phone has still to open its cup", name=name))
            return referee.judge(game, action.holds)
        case actions.Show():
            game = _show(game, action.seat, tuple(sorted(action.dice)))
        case actions.ShowAll():
            game = _show_all(game, action)
        case _:
            require(not challenge.open, "The cups are open already")
    return game if game.due else referee.judge(game, referee.holds(game))


def _show_all(game: Game, show: actions.ShowAll) -> Game:
    counts, seen = game.dice_in_cups(sorted(game.real_due)), len(show.dice)
    require(counts and not game.round.together, "No real cup is left to show")
    wanted = sum(counts.values())
    require(seen == wanted, "Those cups hold {dice}, not {count}", dice=dice_count(wanted), count=seen)
    owners = show.owners or (min(counts) if len(counts) == 1 else None,) * seen
    whole = all(owners.count(seat) == counts.get(seat) for seat in owners if seat is not None)
    require(len(owners) == seen and whole, '"owners" needs a seat or null for each die, and whole cups')
    require(all(place < seen for place in show.unsure), '"unsure" lists places among the dice, from 0')
    return game.with_round(together=Together(tuple(counts), show.dice, owners, show.unsure))


def _show(game: Game, seat: int, dice: Dice) -> Game:
    name, wanted = game.name(seat), game.dice_in_cup(seat)
    shown = seat in game.round.shown or (game.round.together and seat in game.round.together.seats)
    require(not shown, "{name}'s cup has been shown already", name=name)
    require(seat in game.due, "Only the caller shows, and that is {name}", name=game.name(game.due[0]))
    require(len(dice) == wanted, "{name} has {dice}, not {count}", name=name, dice=dice_count(wanted), count=len(dice))
    return game.with_round(shown={**game.round.shown, seat: dice})
