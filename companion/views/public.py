"""The public view."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from companion.games.common.dialogs import Prompt
from companion.games.common.options import Rules
from companion.games.common.wording import rules_line
from companion.games.registry import GAMES, preset_name
from companion.language import _
from companion.network import Links
from companion.record.match import Match
from companion.settings import Build
from companion.table.state import Snapshot
from companion.views import speech
from companion.views.game import GameView, ListedView, game_view
from companion.views.legend import legend
from companion.views.steps import SetupStep, Step, step_of

Phase = Literal["setup", "opening_roll", "shake", "bidding", "poker_turn", "challenge", "verdict", "end"]


class NoticeView(Struct):
    id: int
    text: str
    news: bool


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
    keypad: bool
    lacks: list[str]
    faults: list[int]
    language: str
    language_chosen: bool
    sound: bool
    coach: bool
    timeout: int
    countdown: int
    join_url: str
    secure_url: str | None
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
    step: Step
    say: str
    prompt: str
    notice: NoticeView | None
    keypad: KeypadView | None
    keys: list[KeyView]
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
    if game.type.most_rolls:
        return "poker_turn"
    return "bidding" if game.round.claims else "shake"


def _keys(labels: Iterable[tuple[str, str]]) -> list[KeyView]:
    return [KeyView(*each) for each in labels]


def _table(snapshot: Snapshot, links: Links, demo: bool) -> TableView:
    room, rig = snapshot.state.room, snapshot.rig
    dark = [_("The camera sees only black. Check its light, and that nothing covers it.")] * snapshot.cups.dark
    are_faults = [not fault.lasting for fault in snapshot.faults] + [True] * len(dark)
    return TableView(
        build=rig.build,
        cameras=rig.cameras,
        demo=demo,
        keypad=snapshot.has_keypad,
        lacks=[fault.text() for fault in snapshot.faults] + dark,
        faults=[place for place, is_fault in enumerate(are_faults) if is_fault],
        language=snapshot.state.language,
        language_chosen=room.language is not None,
        sound=room.sound,
        coach=room.coach,
        timeout=room.timeout,
        countdown=snapshot.countdown,
        join_url=links.join_url,
        secure_url=links.secure_url,
        pairing=speech.pairing(snapshot),
        photo_phones=len(room.photo_phones),
    )


def public_view(snapshot: Snapshot, typing: Prompt | None, in_menu: bool, links: Links, demo: bool) -> PublicView:
    state, room, notice = snapshot.state, snapshot.state.room, snapshot.notice
    game = game_view(snapshot, state.match) if state.match else None
    keys = legend(snapshot, typing, game.can if game else None) if snapshot.has_keypad else {}
    seats = [
        ListedView(player.name, player.cup, player.level, player.name in room.phones, room.windows.get(player.name))
        for player in room.seats
    ]
    line = rules_line(GAMES[room.rules.game], room.rules)
    table = _table(snapshot, links, demo)
    return PublicView(
        seq=state.seq,
        epoch=state.epoch,
        turn=state.decision,
        phase=phase_of(state.match),
        step=step_of(state.match, game, bool(table.faults)) if state.match and game else SetupStep(),
        say=speech.say(snapshot, state.match) if state.match else "",
        prompt=speech.prompt(snapshot),
        notice=NoticeView(notice.id, notice.text(), notice.news) if notice else None,
        keypad=KeypadView(typing.title, typing.typed, _keys(typing.options), in_menu) if typing else None,
        keys=_keys(keys.items()),
        table=table,
        setup=SetupView(
            room.rules.game, preset_name(room.rules), room.rules, line, snapshot.choosing_window, seats, room.logo
        ),
        game=game,
    )
