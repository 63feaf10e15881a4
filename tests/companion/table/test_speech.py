def test_a_player_called_you_is_spoken_to_in_the_second_person(sit):
    table = sit("manual", "manual", start=False, dice=1)
    table.send({"do": "setup", "seats": [{"name": name, "cup": "manual"} for name in ("You", "Young")]})
    table.send({"do": "start"})
    table.send({"do": "opener", "seat": 1})
    assert table.view["say"] == "Young opens."
    table.send({"do": "opener", "seat": 0})
    assert (table.view["say"], table.view["prompt"]) == ("You open.", "Shake. You open the bidding")
    table.keys("2 6, liar")
    table.send({"do": "open"})
    assert table.view["say"] == "Your cup."
    table.keys("-")
    assert table.game["verdict"]["outcome"] == "You: take one die out. You are out."


def test_the_announcer_never_says_you_says(sit):
    table = sit("manual", "manual", start=False)
    table.send({"do": "setup", "seats": [{"name": name, "cup": "manual"} for name in ("You", "Young")]})
    table.send({"do": "start"})
    for _ in range(3):
        table.send({"do": "opener", "seat": 0})
        table.send({"do": "bid", "seat": 0, "count": 2, "face": 6})
        table.send({"do": "liar", "seat": 1})
        assert table.view["say"] == "Young calls Liar on You: 2 sixes."
        table.send({"do": "counted", "holds": False})
