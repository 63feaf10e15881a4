import copy
import hashlib
import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from companion.fair import digests
from companion.history.standings import chance_if_fair
from companion.record.files import RecordError, as_text, replay
from tests.games import bid, header, liar, move, show
from tests.tables import run

VECTORS = json.loads((Path(__file__).parents[3] / "docs/fair-dice-vectors.json").read_text())


@pytest.mark.parametrize("deal", VECTORS["deals"])
def test_the_vectors(deal):
    assert digests.commitment("shared", deal["deal"], "table", deal["table"]["share"]) == deal["table"]["shared"]
    assert digests.seed(deal["deal"], [each["share"] for each in (deal["table"], *deal["seats"])]) == deal["seed"]
    for each in deal["seats"]:
        seat = each["seat"]
        as_the_manual_says = f"liars-dice/1/private/{deal['deal']}/{seat}/{each['secret']}"
        assert hashlib.sha256(as_the_manual_says.encode()).hexdigest() == each["private"]
        assert digests.commitment("private", deal["deal"], seat, each["secret"]) == each["private"]
        assert digests.commitment("shared", deal["deal"], seat, each["share"]) == each["shared"]
        assert list(digests.derive_dice(deal["seed"], seat, each["secret"], len(each["dice"]))) == each["dice"]


@pytest.mark.parametrize("seal", VECTORS["seals"])
def test_the_seal_vectors(seal):
    assert digests.seal(seal["game"], seal["seat"], seal["dice"], seal["salt"]) == seal["digest"]


def test_sixty_thousand_derived_dice_are_even():
    random, private = Random(1), "0" * 64
    seeds = (digests.new_secret(random) for _ in range(12_000))
    faces = Counter(die for seed in seeds for die in digests.derive_dice(seed, 0, private, 5))
    assert faces.total() == 60_000 and chance_if_fair([faces[face] for face in range(1, 7)]) > 0.01


@pytest.fixture(scope="module")
def record(tmp_path_factory):
    folder = tmp_path_factory.mktemp("records")
    run("simulate", "--cups", "phone", "--games", 1, "--players", 3, "--preset", "quick", "--record", folder)
    (path,) = folder.glob("*.jsonl")
    return [json.loads(line) for line in path.read_text().splitlines()]


def fails_at(lines):
    with pytest.raises(RecordError) as caught:
        replay(as_text(lines))
    return caught.value.line - 1


def test_a_simulated_phone_game_is_verified(record):
    assert replay(as_text(record)).verified == sum(line.get("do") == "show" for line in record) > 0


def test_any_changed_digest_or_secret_fails_at_its_line_or_the_one_that_opens_it(record):
    for place, line in enumerate(record):
        for key in (key for key, value in line.items() if re.fullmatch("[0-9a-f]{64}", str(value))):
            changed = copy.deepcopy(record)
            changed[place][key] = hashlib.sha256(line[key].encode()).hexdigest()
            opener = {"private": "show", "shared": "share", "secret": line["do"]}[key]
            later = enumerate(record[place:], place)
            assert fails_at(changed) == next(
                n for n, each in later if (each["do"], each.get("seat")) == (opener, line.get("seat"))
            )


def test_any_changed_die_fails_at_its_line(record):
    for place in (place for place, line in enumerate(record) if "dice" in line):
        changed = copy.deepcopy(record)
        changed[place]["dice"][0] = changed[place]["dice"][0] % 6 + 1
        assert fails_at(changed) == place


@pytest.mark.parametrize(("taken", "at"), [(["commit"], "share"), (["deal", "commit", "share"], "show")])
def test_taking_the_commitments_out_fails(record, taken, at):
    lines = [line for line in record if line.get("do") not in taken]
    assert lines[fails_at(lines)]["do"] == at


SALT = "5" * 64
SEALED = [
    {**header(dice=1, cups=["camera", "camera"]), "id": "g"},
    move(0, "seal", digest=digests.seal("g", 0, [3], SALT)),
    bid(0, 1, 3),
    liar(1),
    {"do": "open"},
]
DISPUTE = move(0, "dispute", sealed=[3], salt=SALT, seen=[4])


@pytest.mark.parametrize(
    "ending",
    [
        [move(0, "show", dice=[4], salt=SALT)],
        [show(0, 3)],
        [move(0, "show", dice=[4], ruling=True)],
        [{**DISPUTE, "sealed": [2]}],
        [DISPUTE, show(0, 4)],
        [move(1, "show", dice=[3], salt=SALT)],
    ],
)
def test_a_real_cup_must_match_its_seal(ending):
    assert fails_at(SEALED + ending) == len(SEALED + ending) - 1


def test_unless_the_table_has_ruled_on_it():
    match = replay(as_text([*SEALED, DISPUTE, move(0, "show", dice=[4], ruling=True), show(1, 2)]))
    assert (match.verified, match.game.verdicts[0].loser) == (1, 0)
