"""Random games under every option."""

from contextlib import suppress
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.actions import MOST_SEATS, Liar, SpotOn
from companion.errors import MalformedError
from companion.games.common import referee
from companion.games.poker.calls import CALLS
from companion.games.registry import GAMES, preset, with_options
from companion.record.files import as_text, replay
from companion.record.header import parse_header
from companion.record.match import Match
from companion.validation import as_json
from companion.views.rules import rules_view
from tests.games import accepts, bid, call, header, legal_moves, move, play, show

QUICK = settings(max_examples=60, derandomize=True, deadline=None, database=None)


@st.composite
def headers(draw):
    game = draw(st.sampled_from(["bid", "poker"]))
    rules = preset(GAMES[game])
    for option in rules_view(rules)["games"][game]["options"]:
        values = [choice["value"] for choice in option["choices"]] if "choices" in option else range(option["least"], 4)
        with suppress(MalformedError):
            rules = with_options(rules, {option["name"]: draw(st.sampled_from(values))})
    opener = draw(st.sampled_from([0, 1] if game == "bid" else [0, None]))
    return header(game, draw(st.integers(2, min(7, GAMES[game].most_players))), opener, **as_json(rules))


def next_move(game, random):
    if game.due:
        seat = random.choice(game.due)
        return show(seat, *(random.randint(1, 6) for _ in range(game.dice_in_cup(seat))))
    moves = legal_moves(game)
    kind = random.choice(sorted({each["do"] for each in moves}))
    return random.choice([each for each in moves if each["do"] == kind])


def whole_game(first, random):
    """Yields the match after each move."""
    match = Match.begin(parse_header(first))
    for _ in range(5000):
        yield match
        if match.game.over:
            return
        match = play(match, next_move(match.game, random))
    raise AssertionError("the game did not end")


SEEDS = st.randoms(use_true_random=True)


@QUICK
@given(headers(), SEEDS)
def test_every_game_ends_with_its_dice_and_chips_accounted_for(first, random):
    *_, last = matches = list(whole_game(first, random))
    rules, players = last.game.rules, len(first["players"])
    assert sorted(seat for group in last.game.ranking for seat in group) == list(range(players))
    if rules.game == "poker":
        for game in (match.game for match in matches):
            assert sum(game.stacks) + game.round.own.prize == rules.chips * players
            assert all(0 <= paid <= game.stacks[seat] for seat, paid in game.round.own.paid.items())
        return
    before = (rules.first_stack,) * players
    for verdict in last.game.verdicts:
        assert verdict.before == before and all(0 <= stack <= rules.first_stack for stack in verdict.stacks)
        if verdict.loser is not None and not rules.goes_by_count:
            assert verdict.changes == [-(seat == verdict.loser) for seat in range(players)]
        before = verdict.stacks


@settings(QUICK, max_examples=30)
@given(headers(), SEEDS)
def test_the_listed_moves_are_accepted_and_no_others(first, random):
    matches = list(whole_game(first, random))
    for match in random.sample(matches, min(4, len(matches))):
        seats = range(min(len(first["players"]) + 1, MOST_SEATS))
        every = [move(seat, do) for seat in seats for do in ("roll", "fold", "liar", "spot_on")]
        every += [move(seat, "opening_roll", face=face) for seat in seats for face in range(1, 7)]
        bids = product(seats, range(1, 3 * len(seats) + 1), range(1, 7))
        # A bid on ones is the same bid whether or not zhai is said.
        has_zhai = first["rules"].get("ones") == "zhai"
        every += [
            bid(*each, zhai) for each in bids for zhai in ((True,) if has_zhai and each[2] == 1 else (False, True))
        ]
        every += [call(seat, each.rank, *each.faces, raised=n) for seat, each, n in product(seats, CALLS, range(5))]
        assert sorted(map(str, legal_moves(match.game))) == sorted(str(each) for each in every if accepts(match, each))


@QUICK
@given(headers(), SEEDS)
def test_the_listed_challengers_are_those_whom_the_rules_accept(first, random):
    games = [match.game for match in whole_game(first, random) if match.game.round.standing]
    for game, kind in product(games, (Liar, SpotOn)):
        assert referee.challengers(game, kind) == [seat for seat in game.live if referee.allows(game, kind(seat))]


def meddling(game, random):
    seat = random.randrange(len(game.players))
    dice = [random.randint(1, 6) for _ in range(random.choice([1, 2, 3, 5]))]
    return random.choice(
        [
            *[{"do": "undo"}, move(seat, "correct", dice=dice), move(seat, "return")] * 3,
            {"do": "next"},
            {"do": "void", "verdict": random.random() < 0.5},
            {"do": random.choice(["counted", "recount"]), "holds": random.random() < 0.5},
            {"do": random.choice(["counted", "recount"]), "found": random.randrange(5)},
            move(seat, "leave"),
            move(seat, "opener"),
            move(seat, "set", stack=random.randint(1, 3)),
            move(seat, "swap", **{"with": 0}),
            {"do": "join", "name": f"Guest {len(game.players)}", "cup": "manual"},
        ]
    )


@settings(QUICK, max_examples=80)
@given(headers(), SEEDS)
def test_no_meddling_wedges_a_game_and_its_record_replays_the_same(first, random):
    match, lines = Match.begin(parse_header(first)), [first]
    for _ in range(150):
        game = match.game
        action = meddling(game, random) if game.over or random.random() < 0.5 else next_move(game, random)
        if accepts(match, action):
            match, lines = play(match, action), [*lines, action]
        game = match.game
        assert game.over or game.due or legal_moves(game)
        assert sorted([*game.live, *(seat for group in game.out for seat in group)]) == list(range(len(game.players)))
    assert replay(as_text(lines)).game == match.game
