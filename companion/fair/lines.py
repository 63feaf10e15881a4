"""The record's lines that prove dice to be fair, which only the table itself writes."""

from companion.actions import Action, Dice, Digest, ForSeat, Id, Seat, Show


class Seal(ForSeat, frozen=True, tag="seal"):
    digest: Digest


class Dispute(ForSeat, frozen=True, tag="dispute"):
    sealed: Dice
    salt: Digest
    seen: Dice
    before: Dice | None = None  # an earlier roll, whose kept dice left the window and came back changed


class NewDeal(Action, frozen=True, tag="deal"):
    deal: Id
    shared: Digest


class Shared(Action, frozen=True, tag="share"):
    deal: Id
    secret: Digest
    seat: Seat | None = None  # None for the table's own


class Shown(Show, frozen=True):
    """Dice as the record has them, with whatever opens their cup."""

    salt: Digest | None = None
    secret: Digest | None = None
    ruling: bool = False
