"""A browser on another host, which knows only the documented HTTP API."""

import http.client
import json
import urllib.request

GONE = (OSError, http.client.HTTPException)
SEATS = [{"name": name, "cup": "manual"} for name in ("Ann", "Ben", "Cleo")]


class Tablet:
    def __init__(self, machine):
        self._machine = machine
        self.open = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
        ).open

    def url(self, path):
        return f"http://127.0.0.1:{self._machine.table_port}{path}"

    def fetch(self, path, body=None, kind="application/json"):
        request = urllib.request.Request(self.url(path), body, {"Content-Type": kind})
        with self.open(request, timeout=10 * self._machine.patience) as answer:
            return answer.read()

    def get(self, path):
        return json.loads(self.fetch(path))

    def do(self, action, **fields):
        return json.loads(self.fetch("/api/actions", json.dumps({"do": action, **fields}).encode()))

    def keep_up(self, step, **fields):
        return json.loads(self.fetch("/api/table", json.dumps({"do": step, **fields}).encode()))

    @property
    def view(self):
        return self.get("/api/state")

    def sees(self, what, condition=lambda view: True, seconds=120):
        """Waits for a view that meets the condition, through any restart of the table, and gives it."""

        def look():
            try:
                return view if condition(view := self.view) else None
            except GONE:
                return None

        return self._machine.until(what, look, seconds)

    def next_move(self, chance):
        """Whatever the table wants next, in an endless run of bid games whose dice are tapped in."""
        view = self.view
        game = view["game"]
        if view["phase"] == "setup" and [seat["name"] for seat in view["setup"]["seats"]] != ["Ann", "Ben", "Cleo"]:
            return view, {"action": "setup", "game": "bid", "rules": {"dice": 2}, "seats": SEATS}
        if view["phase"] in ("setup", "end"):
            return view, {"action": "start"}
        if view["phase"] == "verdict":
            return view, {"action": "next"}
        if challenge := game["challenge"]:
            if not challenge["open"]:
                return view, {"action": "open"}
            seat = challenge["waiting"][0]
            dice = [chance.randint(1, 6) for _ in range(game["seats"][seat]["stack"])]
            return view, {"action": "show", "seat": seat, "dice": dice}
        bids = [(count, face) for face, count in enumerate(game["lowest"], 1) if count]
        if game["claims"] and (not bids or chance.random() < 0.3):
            return view, {"action": "liar", "seat": game["on_turn"]}
        count, face = min(bids)
        return view, {"action": "bid", "seat": game["on_turn"], "count": count, "face": face}

    def play_until(self, phase, chance):
        """Makes at least one move."""
        for _ in range(200):
            self.do(**self.next_move(chance)[1])
            if (view := self.view)["phase"] == phase:
                return view
        raise AssertionError(f"The game never came to {phase}")
