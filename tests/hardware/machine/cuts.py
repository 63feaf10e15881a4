"""Power cuts in the middle of play."""

import contextlib
import json
import threading
import urllib.error
from collections import defaultdict

from tests.hardware.machine.tablet import GONE

MOVES = ("bid", "liar", "show")


class Evening:
    """All that the table has shown, on a stream of views or in its answer to a move."""

    def __init__(self, machine, tablet, chance):
        self._machine, self._tablet, self._chance = machine, tablet, chance
        self._moves = defaultdict(list)
        self._epoch = tablet.sees("the table")["epoch"]
        self._seqs = [0]
        self.count = 0

    def play_until_cut(self):
        """Plays as fast as the table answers. The cut comes at a random moment after a few moves."""
        screen = threading.Thread(target=self._watch)
        screen.start()
        plug = threading.Timer(self._chance.uniform(0, 0.5), self._machine.pull_the_plug)
        try:
            for made in range(10_000):
                if made == 5:
                    plug.start()
                view, move = self._tablet.next_move(self._chance)
                self._seqs.append(self._tablet.do(**move)["seq"])
                if move["action"] in MOVES:
                    self._moves[view["game"]["id"]].append(_gist({"do": move["action"], **move}))
                    self.count += 1
        except urllib.error.HTTPError:
            raise
        except (*GONE, ValueError):
            plug.join()
        screen.join()

    def losses(self):
        """After the next start. A move that was on its way at the cut may have been kept, or not."""
        view = self._tablet.sees("the table", seconds=180)
        lost = [f"seq fell from {max(self._seqs)} to {view['seq']}"] * (view["seq"] < max(self._seqs))
        lost += ["a backup was restored"] * (view["epoch"] != self._epoch)
        for game, shown in self._moves.items():
            kept = self._record(game, view)
            rest = iter(kept)  # Each move is looked for after the one before it.
            if not all(move in rest for move in shown):
                lost.append(f"game {game} has {len(kept)} moves, where {len(shown)} were shown")
        return lost

    def _record(self, game, view):
        present = view["game"] and view["game"]["id"] == game
        try:
            lines = self._tablet.fetch("/api/record" if present else f"/api/history/{game}.jsonl").splitlines()
        except urllib.error.HTTPError:
            return []
        return [_gist(line) for line in map(json.loads, lines) if line.get("do") in MOVES]

    def _watch(self):
        with contextlib.suppress(*GONE, ValueError), self._tablet.open(self._tablet.url("/api/events")) as events:
            for line in events:
                if line.startswith(b"data:") and b'"seq"' in line:
                    self._seqs.append(json.loads(line[5:])["seq"])


def _gist(move):
    return move["do"], move["seat"], move.get("count"), move.get("face"), sorted(move.get("dice", []))
