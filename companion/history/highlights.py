"""A finished game's story in a few lines. It knows only cups that were opened, and asks no game which it is."""

from companion.games.common import wording
from companion.games.common.state import FACES, Game, Verdict
from companion.history.book import Book
from companion.history.figures import judged_claims
from companion.history.games import PastGame
from companion.language import _, listed


def story(game: PastGame, book: Book) -> list[str]:
    lines = _boldest_bluff(game), _closest_call(game), _climb(game.summary.number, book), _absent(game.summary.absent)
    return [line for line in lines if line]


def _absent(names: tuple[str, ...]) -> str:
    return _("Left before playing a round, and so not in this game: {names}.", names=listed(names)) if names else ""


def _as_it_stood(game: PastGame, verdict: Verdict) -> Game:
    return Game(game.type, game.rules, verdict.players, verdict.before, verdict.round)


def _boldest_bluff(game: PastGame) -> str:
    """The one that was least likely to be true."""
    bluffs = [
        (game.type.bot.chance(_as_it_stood(game, verdict), claim), number, verdict, claim, dice)
        for number, (verdict, _checked) in enumerate(game.verdicts, 1)
        for claim, dice, bluff in judged_claims(game.type, game.rules, verdict)
        if bluff
    ]
    if not bluffs:
        return ""
    _chance, number, verdict, claim, dice = min(bluffs, key=lambda bluff: (bluff[0], -bluff[1]))
    facts = {
        "round": number,
        "name": verdict.players[claim.seat].name,
        "claim": str(claim.what),
        "dice": "-".join(map(str, sorted(dice))),
    }
    if claim is verdict.round.standing and verdict.loser == claim.seat:
        return _("Boldest bluff: {claim} by {name} in round {round}, with a hand of {dice}. It was caught.", **facts)
    return _("Boldest bluff: {claim} by {name} in round {round}, with a hand of {dice}. It went unpunished.", **facts)


def _closest_call(game: PastGame) -> str:
    """The last challenge that one die would have turned, since by then the most was at stake."""
    for number, (verdict, _checked) in reversed(list(enumerate(game.verdicts, 1))):
        caller = verdict.round.challenge.seat if verdict.round.challenge else None
        if caller is not None and not verdict.counted and _turns_on_one_die(game, verdict):
            return _(
                "Closest call: one die decided round {round}, between {name} and {other}. {sum}",
                round=number,
                name=verdict.players[caller].name,
                other=verdict.players[verdict.round.claims[-1].seat].name,
                sum=wording.the_sum(game.type, game.rules, verdict),
            )
    return ""


def _turns_on_one_die(game: PastGame, verdict: Verdict) -> bool:
    dice = verdict.round.opened
    for place in {dice.index(die) for die in dice}:
        for face in FACES:
            otherwise = (*dice[:place], face, *dice[place + 1 :])
            if game.type.referee.result(game.rules, verdict.round, otherwise).holds != verdict.holds:
                return True
    return False


def _climb(number: int, book: Book) -> str:
    """Who passed the most others in the ratings, or else who gained the most."""
    rated = next((game for game in book.rated if game.number == number), None)
    if rated is None:
        return ""
    after = {each.person: each.after for game in book.rated if game.number <= number for each in game.placings}
    before = after | {each.person: each.before for each in rated.placings}

    def place(ratings: dict[str, float], person: str) -> int:
        return 1 + sum(rating > ratings[person] for each, rating in ratings.items() if book.people.is_listed(each))

    passed = {each.person: place(before, each.person) - place(after, each.person) for each in rated.placings}
    best = max(rated.placings, key=lambda each: (passed[each.person], each.after - each.before))
    facts = {"name": book.players[best.person].name, "rating": round(best.after), "place": place(after, best.person)}
    if passed[best.person] > 0:
        return _("Moving up: {name}, to number {place} in the ratings, with {rating}.", **facts)
    gain = round(best.after) - round(best.before)
    return _("Moving up: {name}, by {gain} to a rating of {rating}.", gain=gain, **facts) if gain > 0 else ""
