"""Takes any action of any game."""

from msgspec.structs import replace

from companion import actions
from companion.actions import Action, Doubt, Liar, Move, OpenDice, SpotOn
from companion.errors import IllegalError, require
from companion.games.common import rounds, seating
from companion.games.common.state import REAL_CUPS, Challenge, Claim, Game, Player, Result, Showing
from companion.games.common.wording import dice_count
from companion.language import _
from companion.validation import checked


def apply(game: Game, action: Action) -> Game:
    """The game after an action. Raises IllegalError if the rules forbid it."""
    require(not game.over, "The game is over")
    if isinstance(action, actions.ForSeat | OpenDice) and action.seat is not None:
        game.require_seat(action.seat)
        is_in = game.stacks[action.seat] or isinstance(action, actions.SetStack | actions.Swap)
        require(is_in, "{name} is out of the game", name=game.name(action.seat))
    match action:
        case Move():
            return _play(game, action)
        case actions.Lift():
            return _lift(game)
        case actions.Open() | OpenDice() | actions.Reread() | actions.Restate() | actions.Counted() | actions.Lost():
            return _reveal(game, action)
        case actions.Leave():
            return seating.leave(game, action)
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
    """Who may challenge the standing claim."""
    if game.over or (kind is actions.SpotOn and not game.facts.spot_on):
        return []
    seats = game.live if kind in game.facts.out_of_turn else [game.round.on_turn or 0]
    return [seat for seat in seats if allows(game, kind(seat))]


def _play(game: Game, move: Move) -> Game:
    if not isinstance(move, (Doubt, game.type.claim_move, *game.type.other_moves)):
        raise IllegalError(_('There is no "{do}" in {game}', do=move.do(), game=_(game.type.noun)))
    require(not game.round.challenge, "A challenge has been made: the cups come first")
    if isinstance(move, actions.OpeningRoll):
        return rounds.opening_roll(game, move.seat, move.face)
    return game.type.referee.play(game, move)


def _lift(game: Game) -> Game:
    require(game.type.tallying, "In {game}, every call is entered", game=_(game.type.noun))
    by_hand = all(game.players[seat].cup in REAL_CUPS and not game.players[seat].level for seat in game.live)
    require(by_hand, "Phone cups and computers need every bid, so enter the bid first")
    require(not game.round.lifted, "The cups are being lifted already")
    return game.with_round(challenge=Challenge(None, Liar, game.cups_open))


def _reveal(game: Game, action: Action) -> Game:
    challenge, referee = game.round.challenge, game.type.referee
    if challenge is None:
        raise IllegalError(_("Nobody has challenged, so the cups stay closed"))
    opened = game.with_round(challenge=replace(challenge, open=True))
    match action:
        case actions.Restate():
            game = _restate(game, challenge, action)
        case actions.Lost():
            if not (game.round.lifted and game.type.tallying):
                raise IllegalError(_("The bid is known, so the dice say who loses"))
            return game.type.tallying.lose(opened, action.seat, action.amount)
        case actions.Counted():
            require(not game.round.lifted, "The table does not know the bid: say who lost")
            for name in (game.name(seat) for seat in game.due if game.players[seat].cup == "phone"):
                raise IllegalError(_("{name}'s phone has still to open its cup", name=name))
            return referee.judge(opened, _by_their_count(game, action))
        case actions.Reread():
            game = _closed_again(game, action.seat)
        case actions.Correct():
            game = _correct(game, action)
        case actions.Show():
            game = _show(opened, action)
        case _:
            require(not challenge.open, "The cups are open already")
            game = opened
    if game.due or game.round.lifted:
        return game
    return referee.judge(game, referee.result(game.rules, game.round, game.round.opened))


def _by_their_count(game: Game, said: actions.Counted) -> Result:
    if said.found is None:
        require(not game.rules.goes_by_count, 'The loss depends on the count, so say how many there were, as "found"')
        return Result(bool(said.holds))
    if game.type.tallying is None:
        raise IllegalError(_("In {game}, say only whether it was true", game=_(game.type.noun)))
    require(said.found <= game.total, "There are only {total} dice in play", total=game.total)
    result = game.type.tallying.result(game.round, said.found)
    require(said.agrees(result.holds, result.found), '"holds" and "found" contradict each other')
    return result


def _restate(game: Game, challenge: Challenge, line: actions.Restate) -> Game:
    """Whichever of the two players is not named stays as entered, or else is the other's neighbour."""
    was = game.round.judged
    for named in (each for each in (line.seat, line.by) if each is not None):
        game.require_seat(named)
        require(game.stacks[named], "{name} is out of the game", name=game.name(named))
    seat = was.seat if line.seat is None and was and was.seat != line.by else line.seat
    if seat is None and line.by is None:
        raise IllegalError(_("Say who made the bid, or who called"))
    seat = game.before(line.by or 0) if seat is None else seat
    by = challenge.seat if line.by is None and challenge.seat != seat else line.by
    require(by != seat, "{name} made this bid, and cannot challenge it", name=game.name(seat))
    kind = challenge.kind if line.spot_on is None else SpotOn if line.spot_on else Liar
    claimed = checked(line.claim, game.type.claimed)
    claim = replace(was, seat=seat, what=claimed) if was else Claim(seat, claimed)
    return game.type.referee.restate(
        game, claim, Challenge(game.after(seat) if by is None else by, kind, challenge.open)
    )


def _show(game: Game, line: OpenDice) -> Game:
    seat, seen = line.seat, len(line.dice)
    require(all(place < seen for place in line.unsure), '"unsure" lists places among the dice, from 0')
    if seat is None:
        counts = game.dice_in_cups(sorted(game.real_due))
        require(counts and not game.round.together, "No real cup is left to show")
        wanted = sum(counts.values())
        require(seen == wanted, "Those cups hold {dice}, not {count}", dice=dice_count(wanted), count=seen)
        owners = line.owners or (min(counts) if len(counts) == 1 else None,) * seen
        whole = all(owners.count(each) == counts.get(each) for each in owners if each is not None)
        require(len(owners) == seen and whole, '"owners" needs a seat or null for each die, and whole cups')
        showing = Showing(tuple(counts), line.dice, owners, line.unsure)
    else:
        name, wanted = game.name(seat), game.dice_in_cup(seat)
        is_shown = any(seat in each.seats for each in game.round.showings)
        require(not is_shown, "{name}'s cup has been shown already", name=name)
        if seat not in game.due:
            raise IllegalError(
                _("Only the caller shows, and that is {name}", name=game.name(game.round.claims[-1].seat))
            )
        require(seen == wanted, "{name} has {dice}, not {count}", name=name, dice=dice_count(wanted), count=seen)
        showing = Showing.of_cup(seat, line.dice, line.unsure)
    return game.with_round(showings=(*game.round.showings, showing))


def _closed_again(game: Game, seat: int | None) -> Game:
    if seat is None:
        require(game.round.together, "No cups were shown together")
    else:
        require(seat in game.round.shown, "{name}'s cup has not been opened", name=game.name(seat))
        is_real = game.players[seat].cup in REAL_CUPS
        require(is_real, "{name}'s dice are virtual, and cannot be misread", name=game.name(seat))
    return replace(game, round=game.round.without(seat))


def _correct(game: Game, line: OpenDice) -> Game:
    """Among dice that were shown together, one owner's can be corrected by themselves, and so can nobody's."""
    together, seen = game.round.together, len(line.dice)
    is_nobodys = together and line.seat is None and seen == len(together.places(None)) < len(together.dice)
    if together and (line.seat in together.seats or is_nobodys):
        places = together.places(line.seat)
        require(places, "That cup was shown together with others: correct them together")
        require(len(places) == seen, "That cup has {dice}, not {count}", dice=dice_count(len(places)), count=seen)
        dice = {**dict(enumerate(together.dice)), **dict(zip(places, line.dice, strict=True))}
        unsure = [at for at in together.unsure if at not in places or places.index(at) in line.unsure]
        line = actions.Correct(None, tuple(dice.values()), together.owners, tuple(unsure))
    return _show(_closed_again(game, line.seat), line)
