"""A finished game as the archive keeps it: facts and no sentences, so that it can be told in any language."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

import msgspec
from msgspec import Struct

from companion.actions import Cup, Dice, Level, Liar, SpotOn
from companion.games.common.interface import GameType
from companion.games.common.options import Rules
from companion.games.common.state import Challenge, Claim, Game, Player, Result, Round, Showing, Verdict
from companion.games.registry import GAMES, preset, with_options
from companion.history.figures import Figures, game_figures
from companion.language.names import default_number
from companion.record.files import RecordError, as_text, replay
from companion.record.match import Match
from companion.store.shelf import Shelf, pack_game
from companion.validation import Json, as_json


class Summary(Struct):
    id: str
    game: str
    ended: int
    players: list[str]
    ranking: list[list[int]]
    rounds: int
    figures: list[Figures]
    ended_early: bool | None = None  # None in version 1, which had none of these three
    left: tuple[int, ...] = ()
    computers: tuple[int, ...] = ()
    guests: tuple[int, ...] | None = None  # the seats with a default name. None before version 3
    absent: tuple[str, ...] = ()  # who left before their first round, and is in none of the above
    # These two are given as it is read.
    number: int = 0
    rated: bool = True


Ending = tuple[bool, tuple[int, ...], tuple[int, ...]]  # ended_early, left and computers
_SUMMARY = msgspec.json.Decoder(Summary)


class _KeptRound(Struct):
    """The fields that are the game's own stand beside these."""

    number: int
    players: list[tuple[str, Cup, Level | None]]
    claims: list[tuple[int, Json, int]]  # who, what, and the raise
    challenger: int | None
    spot_on: bool
    shown: dict[int, Dice]
    checked: list[int]
    holds: bool | None
    counted: bool
    loser: int | None
    before: tuple[int, ...]
    stacks: tuple[int, ...]
    together: tuple[tuple[int, ...], Dice, tuple[int | None, ...], tuple[int, ...]] | None = (
        None  # seats, dice, owners, unsure
    )
    unsure: dict[int, tuple[int, ...]] = {}  # in the cups that were shown one by one
    lifted: bool = False
    found: int | None = None  # None before version 3 too


class _Details(Struct):
    rules: Json
    verdicts: list[Json]
    record: str


@dataclass(frozen=True)
class PastGame:
    summary: Summary
    type: GameType
    rules: Rules
    verdicts: list[tuple[Verdict, list[int]]]  # each with the cups that were checked
    record: str


def packed_game(match: Match, lines: Iterable[Json], ended: int) -> bytes:
    game, game_id, figures = match.game, match.header.id, game_figures(match.game)
    played = {each.players[seat] for each in game.verdicts for seat, stack in enumerate(each.before) if stack}
    seats = [seat for seat, player in enumerate(game.players) if player in played or seat not in game.left]
    names, (ended_early, left, computers) = list(map(game.name, seats)), _ending(game)

    def renumbered(some: Iterable[int]) -> tuple[int, ...]:
        return tuple(seats.index(seat) for seat in some if seat in seats)

    summary = Summary(
        id=game_id,
        game=game.rules.game,
        ended=ended,
        players=names,
        ranking=[list(group) for group in map(renumbered, game.ranking or ()) if group],
        rounds=len(game.verdicts),
        figures=[figures[seat] for seat in seats],
        ended_early=ended_early,
        left=renumbered(left),
        computers=renumbered(computers),
        guests=tuple(seat for seat, name in enumerate(names) if default_number(name)),
        absent=tuple(game.name(seat) for seat in left if seat not in seats),
    )
    return pack_game(game_id, as_json(summary), as_json(_details(match, as_text(lines))))


def _ending(game: Game) -> Ending:
    computers = tuple(seat for seat, player in enumerate(game.players) if player.level)
    return game.ended, tuple(sorted(game.left)), computers


def ending_from_record(shelf: Shelf, summary: Summary) -> Ending:
    """For a game from version 1. A replay is slow, so the header has to do unless the record has one of these words."""
    found = shelf.game(summary.id)
    record = str(msgspec.convert(found[1]["details"], Json)["record"]) if found else ""
    is_eventful = any(f'"{word}"' in record for word in ("end", "leave", "join", "swap"))
    with suppress(RecordError):
        return _ending(replay(record if is_eventful else record.partition("\n")[0]).game)
    return False, (), ()


def summary_from(number: int, text: str) -> Summary:
    summary = _SUMMARY.decode(text)
    summary.number = number
    return summary


def _kept(kept: Json) -> tuple[Summary, _Details]:
    summary, details = msgspec.convert(kept["summary"], Summary), msgspec.convert(kept["details"], Json)
    if "verdicts" not in details:
        # Version 1 kept English sentences, and too few facts to word them afresh. Its record has the rest.
        details = as_json(_details(replay(str(details["record"])), str(details["record"])))
    return summary, msgspec.convert(details, _Details, str_keys=True)


def past_game(shelf: Shelf, game_id: str) -> PastGame | None:
    if (found := shelf.game(game_id)) is None:
        return None
    summary, facts = _kept(found[1])
    summary.number, kind = found[0], GAMES[summary.game]
    rules = with_options(preset(kind), facts.rules)
    return PastGame(summary, kind, rules, [_verdict(kind, rules, each) for each in facts.verdicts], facts.record)


def renamed(shelf: Shelf, game_id: str, names: Mapping[str, str]) -> bytes:
    """The game with these names changed wherever they stand. No seal covers a name, so its record still checks."""
    found = shelf.game(game_id)
    assert found
    summary, facts = _kept(found[1])

    def new(name: str) -> str:
        return names.get(name, name)

    if summary.guests:
        summary.guests = tuple(seat for seat in summary.guests if summary.players[seat] not in names)
    summary.players, summary.absent = list(map(new, summary.players)), tuple(map(new, summary.absent))
    for round_ in facts.verdicts:
        round_["players"] = [(new(name), cup, level) for name, cup, level in _round(round_).players]
    header, *lines = (json.loads(line) for line in facts.record.split("\n") if line)
    lines = [line | {"name": new(line["name"])} if "name" in line else line for line in lines]
    facts.record = as_text([header | {"players": list(map(new, header["players"]))}, *lines])
    return pack_game(game_id, as_json(summary), as_json(facts))


def _details(match: Match, record: str) -> _Details:
    return _Details(as_json(match.game.rules), list(_kept_rounds(match)), record)


def _kept_rounds(match: Match) -> Iterator[Json]:
    for verdict, checked in zip(match.game.verdicts, match.checked, strict=False):
        round_, challenge = verdict.round, verdict.round.challenge
        kept = _KeptRound(
            number=round_.number,
            players=[(player.name, player.cup, player.level) for player in verdict.players],
            claims=[(claim.seat, as_json(claim.what), claim.raised) for claim in round_.claims],
            challenger=challenge.seat if challenge else None,
            spot_on=bool(challenge and challenge.kind is SpotOn),
            shown=dict(round_.shown),
            checked=sorted(checked),
            holds=verdict.holds,
            counted=verdict.counted,
            loser=verdict.loser,
            before=verdict.before,
            stacks=verdict.stacks,
            together=(each.seats, each.dice, each.owners, each.unsure) if (each := round_.together) else None,
            unsure={each.seat: each.unsure for each in round_.showings if each.seat is not None and each.unsure},
            lifted=round_.lifted,
            found=verdict.found,
        )
        yield as_json(round_.own) | as_json(kept)


def _round(raw: Json) -> _KeptRound:
    return msgspec.convert(raw, _KeptRound, str_keys=True)


def _verdict(kind: GameType, rules: Rules, raw: Json) -> tuple[Verdict, list[int]]:
    kept, own = _round(raw), msgspec.convert(raw, type(kind.own), str_keys=True)
    claims = tuple(Claim(seat, msgspec.convert(what, kind.claimed), raised) for seat, what, raised in kept.claims)
    is_challenged = kept.lifted or kept.challenger is not None
    challenge = Challenge(kept.challenger, SpotOn if kept.spot_on else Liar, True) if is_challenged else None
    showings = [Showing.of_cup(seat, dice, kept.unsure.get(seat, ())) for seat, dice in kept.shown.items()]
    showings += [Showing(*kept.together)] if kept.together else []
    round_ = Round(kept.number, own, None, None, claims, challenge, tuple(showings))
    result = None if kept.holds is None else Result(kept.holds, kept.found)
    if result and result.found is None and not kept.counted:
        result = Result(result.holds, kind.referee.result(rules, round_, round_.opened).found)
    players = tuple(Player(*player) for player in kept.players)
    return Verdict(players, round_, result, kept.counted, kept.loser, kept.before, kept.stacks), kept.checked
