"""What the table asks about a reveal, and the answers. The screens and the keypad both offer just these."""

import statistics
from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec import Struct

from companion.actions import Action, CorrectPhoto, Dice, DropPhoto, Edit, LookNow, MoveCup, OpeningRoll, Show
from companion.cups.above import PublicPhoto, at_the_reveal
from companion.cups.evidence import Evidence
from companion.cups.overhead import Watching
from companion.cups.reveal import PublicCup
from companion.fair.lines import Dispute
from companion.games.common.doubts import NO_DIE
from companion.games.common.state import FACES, Game
from companion.language import N_, _, about, ngettext
from companion.table.state import Snapshot
from vision.layouts import groups, place
from vision.reading import NOT_STILL, TOO_BRIGHT

MOST_OFFERED = 3


class Answer(Struct, frozen=True):
    key: str  # on the keypad
    label: str
    action: Action
    dice: Dice = ()  # to draw beside it
    places: tuple[int, ...] = ()  # the dice of the picture that it is about


class Question(Struct, frozen=True):
    text: str
    advice: str = ""
    answers: Sequence[Answer] = ()
    die: int | None = None  # the die of the picture to show close up


def question(snapshot: Snapshot) -> Question | None:
    match, cups = snapshot.state.match, snapshot.cups
    if match is None or cups.counting_down:
        return None
    if cups.photo and not cups.photo.is_shown:
        asked = _about_photo(at_the_reveal(match), cups.photo)
        if cups.watching and all(answer.key != "spot_on" for answer in asked.answers):
            return Question(
                asked.text, asked.advice, [*asked.answers, Answer("spot_on", _("Look again"), LookNow())], asked.die
            )
        if cups.wanted and cups.wanted.again:
            keep = Answer("undo", _("Keep the first picture"), DropPhoto())
            return Question(asked.text, asked.advice, [*asked.answers, keep], asked.die)
        return asked
    if cups.next_cup is not None and cups.next_cup in match.proofs.disputes:
        return _about_dispute(match.proofs.disputes[cups.next_cup])
    if cups.cup:
        return _about_cup(match.game, cups.cup)
    return _while_watching(match.game, cups.watching) if cups.watching else None


def _while_watching(game: Game, watching: Watching) -> Question:
    if watching.stopped:
        why = _("The cups may have been shaken since. If these are still the same dice, lift the cups.")
        return Question(_("The camera has stopped looking"), why, [Answer("ok", _("Look again"), LookNow())])
    show = [Answer("ok", _("Show what the camera sees"), LookNow())]
    if watching.unsure and len(game.to_show) == 1:
        return Question(_whose_hand(game), _("Everybody else should keep their cup down."), show)
    if watching.unsure:
        return Question(_("Is a cup still down?"), _("Lost dice could be making up the number."), show)
    if watching.picked_up and len(game.to_show) > 1:
        advice = _("Some dice have been picked up. The camera can show them as they lay.")
        return Question(_seen(watching.seen, watching.expected), advice, show)
    if watching.seen:
        return Question(_seen(watching.seen, watching.expected), _("Is a cup still down, or a hand in the way?"), show)
    return Question(lift_the_cups(game), _("Leave the dice where they lie, and take your hands away."), show)


def lift_the_cups(game: Game) -> str:
    if len(game.to_show) == 1:
        return about(game.name(game.due[0]), "{name}: lift your cup.", "Lift your cup.")
    return _("Lift the cups.")


def _seen(seen: int, count: int) -> str:
    return _("{seen} of {count} seen", seen=seen, count=count)


def _whose_hand(game: Game) -> str:
    return about(game.name(game.due[0]), "Are these {name}'s dice?", "Are these your dice?")


def photo_reason(game: Game, photo: PublicPhoto) -> str:
    """Why its dice cannot be shown yet, or nothing."""
    evidence, finding, seen = photo.evidence, photo.finding, len(photo.evidence.counted)
    match "settled" if photo.is_shown else finding.kind:
        case "settled":
            return _("Whose is the {value}?", value=photo.whose) if photo.whose else ""
        case "short":
            return _seen(seen, finding.expected)
        case "surplus":
            return _("{seen} seen, but only {count} in play", seen=seen, count=finding.expected)
        case "unclear" if any(evidence.dice[at].pictured for at in finding.doubts):
            return _("A die has a picture in place of pips: set the logo")
        case "unclear":
            return ngettext("{count} die is unclear", "{count} dice are unclear", len(finding.doubts))
        case "whose":
            return _whose_hand(game)
    return _(_SUSPECTED[finding.kind][0])


# The question, what to look for, and the answer that lets the dice count.
_SUSPECTED = {
    "repeat": (
        N_("These dice lie as they did in an earlier round"),
        N_("Is it an old picture, or did nobody shake? Then take another, or void the round."),
        N_("They are this round's dice"),
    ),
    "cup_down": (
        N_("Is a cup still down?"),
        N_("Lost dice could be making up the number. Look for a closed cup, or a hidden die."),
        N_("Every die is in view"),
    ),
    "changed": (
        N_("A die has changed since the cups came up"),
        N_("If one was turned over, tap it and give the value that was rolled."),
        N_("These are right"),
    ),
    "picked_up": (
        N_("Some dice have been picked up"),
        N_("They are drawn where they lay. Count them only if every cup has been lifted."),
        N_("Count them as they lay"),
    ),
    "whose": ("", N_("The table has not yet learnt where that player sits."), N_("These are right")),
    "unchecked": (
        N_("Check that these are the dice"),
        N_("Look for a closed cup, a die with no ring, or a wrong number. Tap any die that is wrong."),
        N_("These are right"),
    ),
}


def _about_photo(game: Game, photo: PublicPhoto) -> Question:
    evidence, finding, reason = photo.evidence, photo.finding, photo_reason(game, photo)
    surplus = len(evidence.counted) - finding.expected
    if photo.whose:
        seats = [seat for seat in evidence.seats if not game.opening[seat]]
        return Question(
            reason, "", [Answer(str(seat + 1), game.name(seat), OpeningRoll(seat, photo.whose)) for seat in seats]
        )
    if finding.kind == "short":
        return _too_few(evidence, -surplus)
    if finding.kind == "unclear":
        return _unclear(evidence, finding.doubts)
    if finding.kind == "surplus":
        text = ngettext("{count} die too many", "{count} dice too many", surplus)
        return Question(text, _("Tap any die on the picture that is not in play."), _offers(game, evidence, surplus))
    _text, advice, yes = _SUSPECTED[finding.kind]
    key = "spot_on" if finding.kind == "repeat" else "ok"  # Old dice are seldom meant, and OK is pressed by habit.
    return Question(reason, _(advice), [Answer(key, _(yes), CorrectPhoto(evidence.id, checked=True))] * (surplus >= 0))


def _too_few(evidence: Evidence, missing: int) -> Question:
    text = ngettext("{count} die is missing", "{count} dice are missing", missing)
    if not evidence.dice:
        return Question(text, _("No dice were found. Photograph them from above, in good light."))
    out = tuple(at for at, die in enumerate(evidence.dice) if die in evidence.left_out)
    back = CorrectPhoto(evidence.id, tuple(Edit(at, out=False) for at in out), checked=True)
    answers = [Answer("ok", _("No cup is down: count the crossed-out dice"), back, places=out)] * (len(out) == missing)
    return Question(
        text, _("Is a cup still down, or a hand in the way? If you see a die with no tick, tap it."), answers
    )


def _unclear(evidence: Evidence, doubts: frozenset[int]) -> Question:
    if pictured := [at for at in sorted(doubts) if evidence.dice[at].pictured]:
        answers = [
            Answer("1", _("Every picture is a one"), CorrectPhoto(evidence.id, logo=1)),
            Answer("6", _("Every picture is a six"), CorrectPhoto(evidence.id, logo=6)),
        ]
        return Question(
            _("What does the picture stand for?"), _("If the dice differ, tap each one."), answers, pictured[0]
        )
    at = min(doubts)
    faces = [
        Answer(str(face), _("It is a {face}", face=face), CorrectPhoto(evidence.id, (Edit(at, face),)), (face,))
        for face in FACES
    ]
    no_die = Answer("spot_on", _("It is not a die"), CorrectPhoto(evidence.id, (Edit(at, out=True),)))
    return Question(_("What does this die show?"), "", [*faces, no_die], at)


def _offers(game: Game, evidence: Evidence, surplus: int) -> list[Answer]:
    spares = dict.fromkeys(each for each in _spares(game, evidence, surplus) if each)
    likely = sorted(spares, key=lambda places: len(places) != surplus)[:MOST_OFFERED]
    return [
        Answer(
            str(number) if likely[1:] else "ok",
            ngettext("Leave out this one", "Leave out these {count}", len(places)),
            CorrectPhoto(evidence.id, tuple(Edit(at, out=True) for at in places)),
            tuple(evidence.dice[at].value for at in places),
            places,
        )
        for number, places in enumerate(likely, 1)
    ]


def _spares(game: Game, evidence: Evidence, surplus: int) -> Iterator[tuple[int, ...]]:
    """Dice that may not be in play, the likeliest first. Lost dice mostly lie together, and in the middle."""
    dice, places = evidence.dice, evidence.places
    yield from ((at,) for at in places if NO_DIE in dice[at].could_be or len(dice[at].could_be) == len(FACES))
    if len(strays := tuple(at for at in places if dice[at].stray)) == surplus:
        yield strays
    middle = sum(place(dice[at]) for at in places) / len(places)
    found = [tuple(places[at] for at in group) for group in groups(evidence.counted)]
    found.sort(key=lambda group: statistics.fmean(abs(place(dice[at]) - middle) for at in group))
    cups, spare = sorted(map(game.dice_in_cup, evidence.seats)), len(found) - len(evidence.seats)
    sets = combinations(found, spare) if 0 < spare <= 4 and len(found) <= 16 else ()
    exact = [sum(out, ()) for out in sets if sorted(len(group) for group in found if group not in out) == cups]
    apart = [group for group in found if len(group) == surplus] or [group for group in found if len(group) < surplus]
    yield from exact or (apart if len(apart) <= MOST_OFFERED else [])


def _about_dispute(dispute: Dispute) -> Question:
    seat, sealed, seen = dispute.seat, dispute.sealed, dispute.seen
    if sealed == seen:
        count_it = Answer("ok", _("Count it as it lies"), Show(seat, seen), seen)
        return Question(
            _("Does this hand count?"), _("That is fair if they were thrown again, or misread."), [count_it]
        )
    answers = [
        Answer("ok", _("The sealed ones"), Show(seat, sealed), sealed),
        Answer("spot_on", _("Those at the challenge"), Show(seat, seen), seen),
    ]
    return Question(_("Which dice count?"), "", answers)


_PROBLEMS = {
    "leaning": N_("a die is leaning"),
    "dark": N_("too dark"),
    "glare": N_("a die is in glare"),
    "blur": N_("the dice are blurred"),
    "dirty": N_("a die is partly hidden"),
}
_WHOLE_PICTURE = {TOO_BRIGHT: N_("too bright"), NOT_STILL: N_("the picture will not keep still: steady the camera")}


def unsure_of(problem: str, seen: int, count: int, wants_logo: bool) -> str:
    """For an opened cup only, since a picture on a face gives its value away."""
    if problem in _WHOLE_PICTURE:
        return _(_WHOLE_PICTURE[problem])
    if seen != count:
        return _seen(seen, count)
    if wants_logo:
        return _("a die has a picture in place of pips: set the logo")
    return _(_PROBLEMS.get(problem, N_("a die is unclear")))


def cup_reason(game: Game, cup: PublicCup) -> str:
    if cup.twin is not None:
        return _("this looks like the cup just counted for {name}", name=game.name(cup.twin))
    if cup.evidence.suspicion and len(cup.evidence.dice) == cup.finding.expected:
        return _("the kept dice came back changed") if cup.evidence.suspicion == "kept" else _("it has not been shaken")
    return unsure_of(cup.problem, len(cup.evidence.dice), cup.finding.expected, cup.evidence.wants_logo)


def _about_cup(game: Game, cup: PublicCup) -> Question:
    (seat,), guess = cup.evidence.seats, tuple(sorted(cup.evidence.values))
    name, fits = game.name(seat), len(guess) == cup.finding.expected
    if cup.twin is None or not fits:
        text = about(name, "{name}'s cup: {reason}.", "Your cup: {reason}.", reason=cup_reason(game, cup))
        return Question(text, "", [Answer("ok", _("These are right"), Show(seat, guess), guess)] * fits)
    names = {"name": name, "other": game.name(cup.twin)}
    answers = [
        Answer("ok", _("{name}'s, counted for {other} by mistake", **names), MoveCup(cup.twin, seat)),
        Answer("spot_on", _("{name}'s, and not the same cup", **names), Show(seat, guess)),
    ]
    return Question(
        _("Whose cup is this?"), _("If it is {other}'s, take it off and put {name}'s on.", **names), answers
    )
