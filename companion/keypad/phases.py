"""What a key begins, phase by phase."""

from companion import actions
from companion.actions import Listed, Setup, Show
from companion.games.common.dialogs import DIGITS, STEPS, Exchange, choose_seat, confirm, is_challenge, type_dice
from companion.games.common.wording import dice_count
from companion.games.registry import GAMES, preset_name
from companion.keypad.own_word import how_many_count, loss_of
from companion.language import _, about, listed
from companion.language.names import default_name, default_number
from companion.record.match import Match
from companion.table.commands import accepts
from companion.table.questions import question
from companion.table.state import Snapshot


def respond(snapshot: Snapshot, key: str) -> Exchange:
    match, cups = snapshot.state.match, snapshot.cups
    if match is None:
        return (yield from _in_setup(snapshot, key))
    game, asked = match.game, question(snapshot)
    if answers := [answer.action for answer in (asked.answers if asked else ()) if answer.key == key]:
        return answers
    if key == "undo":
        return [actions.Undo()]
    if key == "ok" and (match.verdict_up or cups.fourth_roll) and not game.round.challenge:
        return [actions.Next() if match.verdict_up else actions.Dismiss()]
    if game.over:
        return [actions.Start()] if key == "ok" else [Setup()] if key == "spot_on" else []
    if cups.to_roll is not None:
        return [actions.OpeningRoll(cups.to_roll, int(key))] if key in DIGITS else []
    if game.round.challenge:
        return (yield from _in_challenge(snapshot, match, key))
    if is_challenge(key) and not game.round.standing and accepts(snapshot, actions.Lift()):
        return [actions.Lift()]
    return (yield from game.type.grammar.respond(game, snapshot.pad, key))


def _in_setup(snapshot: Snapshot, key: str) -> Exchange:
    room = snapshot.state.room
    games, game = list(GAMES), GAMES[room.rules.game]
    if key == "1":
        return [Setup(game=games[(games.index(room.rules.game) + 1) % len(games)])]
    if key in STEPS:
        names = list(game.presets)
        return [Setup(preset=names[(names.index(preset_name(room.rules) or names[0]) + STEPS[key]) % len(names)])]
    if key in DIGITS or key == "spot_on":
        count = min(int(key) if key in DIGITS else len(room.seats) + 1, game.most_players)
        if named := [player.name for player in room.seats[count:] if not default_number(player.name)]:
            yield from confirm(_("Remove {names}?", names=listed(named)))
        seats = [Listed(player.name, player.cup, player.level) for player in room.seats] + spare_seats(snapshot)
        return [Setup(seats=tuple(seats[:count]))]
    return [actions.Start()] if key == "ok" else []


def spare_seats(snapshot: Snapshot) -> list[Listed]:
    players, cup = snapshot.state.players, snapshot.rig.newcomer or snapshot.rig.usual_cup
    used = {player.name.casefold() for player in players}
    names = (default_name(len(players) + more) for more in range(1, 2 * actions.MOST_SEATS))
    return [Listed(name, cup) for name in names if name.casefold() not in used]


def cup_title(name: str, count: int) -> str:
    return about(name, "{name}'s {dice}", "Your cup", dice=dice_count(count))


def _in_challenge(snapshot: Snapshot, match: Match, key: str) -> Exchange:
    game, seat = match.game, snapshot.cups.next_cup
    if snapshot.cups.counting_down and not game.round.lifted:
        if key in DIGITS or key in STEPS:
            return (yield from game.type.grammar.amend(game, key))
        return [actions.Open()] if key == "ok" else []
    if game.round.lifted and key in DIGITS and not game.due:
        return [(yield from loss_of(game, int(key) - 1))]
    if game.round.lifted and key in ("ok", "spot_on") and not game.due:
        return (yield from game.type.grammar.amend(game, key))
    if game.round.lifted and key in STEPS:
        later = [each for each in game.live if each >= len(DIGITS) and key == "plus" and not game.due]
        loser = yield from choose_seat(_("Who lost?"), game.name, later or game.live)
        return [(yield from loss_of(game, loser))]
    if key in STEPS and game.rules.goes_by_count:
        return [actions.Counted(found=(yield from how_many_count(game)))]
    if key in STEPS:
        return [actions.Counted(key == "plus")]
    if seat is not None and key in DIGITS:
        count = game.dice_in_cup(seat)
        return [Show(seat, (yield from type_dice(cup_title(game.name(seat), count), count, key)))]
    if key == "spot_on" and len(game.real_due) > 1:
        return [actions.NextCup((yield from choose_seat(_("Whose cup?"), game.name, game.real_due)))]
    return []
