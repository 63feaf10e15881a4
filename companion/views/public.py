"""The public view."""

from typing import Literal

from msgspec import Struct

from companion.games.common.options import Rules
from companion.games.common.wording import rules_line
from companion.games.registry import GAMES, preset_name
from companion.record.match import Match
from companion.settings import Build
from companion.table.state import Snapshot
from companion.views import speech
from companion.views.game import GameView, ListedView, game_view

Phase = Literal["setup", "opening_roll", "shake", "bidding", "poker_turn", "challenge", "verdict", "end"]


class NoticeView(Struct):
    id: int
    text: str


class KeyView(Struct):
    key: str
    label: str


class KeypadView(Struct):
    title: str
    typed: str
    options: list[KeyView]
    menu: bool


class TableView(Struct):
    build: Build
    cameras: int
    demo: bool
    lacks: list[str]
    sound: bool
    coach: bool
    timeout: int
    countdown: int
    join_url: str
    pairing: str
    photo_phones: int
    stuck: bool = False


class SetupView(Struct):
    game: str
    preset: str | None
    rules: Rules
    rules_line: str
    claiming: int | None
    seats: list[ListedView]
    logo: int | None


class PublicView(Struct):
    seq: int
    epoch: str
    turn: int
    phase: Phase
    say: str
    prompt: str
    notice: NoticeView | None
    keypad: KeypadView | None
    table: TableView
    setup: SetupView
    game: GameView | None


def phase_of(match: Match | None) -> Phase:
    if match is None:
        return "setup"
    game = match.game
    if match.verdict_up or game.over:
        return "verdict" if match.verdict_up else "end"
    if game.opening or game.round.challenge:
        return "opening_roll" if game.opening else "challenge"
    if game.type.rolling:
        return "poker_turn"
    return "bidding" if game.round.claims else "shake"


def public_view(snapshot: Snapshot, keypad: KeypadView | None, join_url: str, demo: bool) -> PublicView:
    state, room, rig, notice = snapshot.state, snapshot.state.room, snapshot.rig, snapshot.notice
    faults = [fault() for fault in snapshot.faults]
    seats = [
        ListedView(player.name, player.cup, player.level, player.name in room.phones, room.windows.get(player.name))
        for player in room.seats
    ]
    line = rules_line(GAMES[room.rules.game], room.rules)
    return PublicView(
        seq=state.seq,
        epoch=state.epoch,
        turn=state.decision,
        phase=phase_of(state.match),
        say=speech.say(snapshot, state.match) if state.match else "",
        prompt=speech.prompt(snapshot),
        notice=NoticeView(notice.id, notice.text()) if notice else None,
        keypad=keypad,
        table=TableView(
            rig.build,
            rig.cameras,
            demo,
            faults,
            room.sound,
            room.coach,
            room.timeout,
            snapshot.countdown,
            join_url,
            speech.pairing(snapshot),
            len(room.photo_phones),
        ),
        setup=SetupView(
            room.rules.game, preset_name(room.rules), room.rules, line, snapshot.choosing_window, seats, room.logo
        ),
        game=game_view(snapshot, state.match) if state.match else None,
    )
