"""The public view, as docs/api.md describes it."""

from companion.fields import Json
from companion.record.match import Match
from companion.rules import telling, words
from companion.rules.options import preset_name
from companion.table import lobby
from companion.table.desk import Desk
from companion.views import speech
from companion.views.game import game_view


def phase_of(match: Match | None) -> str:
    if match is None:
        return "setup"
    game = match.game
    if match.verdict_up or game.over:
        return "verdict" if match.verdict_up else "end"
    if game.opening or game.round.challenge:
        return "opening_roll" if game.opening else "challenge"
    if game.rules.game == "poker":
        return "poker_turn"
    return "bidding" if game.round.claims else "shake"


def public_view(desk: Desk, keypad: Json | None) -> Json:
    facts, room, phase = desk.facts, desk.facts.room, phase_of(desk.facts.match)
    return {
        "seq": facts.seq,
        "epoch": facts.epoch,
        "turn": facts.turn,
        "phase": phase,
        "say": words.agreeing(speech.say(desk, phase)),
        "prompt": words.agreeing(speech.prompt(desk, phase)),
        "notice": {"id": desk.notice.id, "text": desk.notice.text} if desk.notice else None,
        "keypad": keypad,
        "table": {
            "build": desk.rig.build,
            "cameras": desk.rig.cameras,
            "demo": desk.rig.demo,
            "lacks": list(desk.lacks.values()),
            "sound": room.sound,
            "coach": room.coach,
            "timeout": room.timeout,
            "countdown": desk.settings.countdown,
            "join_url": desk.rig.join_url(),
        },
        "setup": {
            "game": room.rules.game,
            "preset": preset_name(room.rules),
            "rules": room.rules.as_json(),
            "rules_line": telling.rules_line(room.rules),
            "claiming": lobby.claiming(desk),
            "seats": [
                {**vars(player), "taken": player.name in room.phones, "window": room.windows.get(player.name)}
                for player in room.seats
            ],
        },
        "game": game_view(desk) if facts.match else None,
    }
