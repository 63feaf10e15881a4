"""A phone's side of the fair-dice protocol, as docs/fair-dice.md gives it."""

from random import Random

from companion.fair import digests
from companion.fields import Json
from companion.rules.state import Dice


class Phone:
    def __init__(self, seat: int, random: Random) -> None:
        self.seat, self._random = seat, random
        self._secrets: dict[str, tuple[str, str]] = {}  # by deal: the private one, the shared one

    def _of(self, deal: Json) -> tuple[str, str]:
        if deal["id"] not in self._secrets:
            self._secrets[deal["id"]] = digests.new_secret(self._random), digests.new_secret(self._random)
        return self._secrets[deal["id"]]

    def answer(self, game: Json) -> Json | None:
        """What the protocol wants of this phone now, given the view's `game`."""
        deal, challenge = game["deal"], game["challenge"]
        mine = next((each for each in deal["seats"] if each["seat"] == self.seat), None) if deal else None
        if mine is None:
            return None
        (private, shared), action = self._of(deal), {"seat": self.seat, "deal": deal["id"]}
        if not mine["private"]:
            secrets = {"private": private, "shared": shared}
            promises = {
                purpose: digests.commitment(purpose, deal["id"], self.seat, secrets[purpose]) for purpose in secrets
            }
            return {**action, "do": "commit", **promises}
        if not mine["share"] and all(each["private"] for each in deal["seats"]):
            return {**action, "do": "share", "secret": shared}
        if challenge and challenge["open"] and self.seat in challenge["waiting"]:
            return {**action, "do": "show", "secret": private}
        return None

    def dice(self, game: Json) -> Dice:
        deal = game["deal"]
        seed = digests.seed(deal["id"], [deal["table"]["share"], *(each["share"] for each in deal["seats"])])
        return digests.derive_dice(seed, self.seat, self._of(deal)[0], game["seats"][self.seat]["stack"])
