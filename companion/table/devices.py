"""Who is asking, and what they may do."""

from msgspec import Struct

from companion.actions import Action, ForSeat
from companion.errors import NotAllowedError
from companion.language import N_, _
from companion.table.state import Committed

ONLY_WATCHING = N_("This screen may only watch: pair it to control the table")


class Device(Struct, frozen=True):
    id: str = ""  # a hash of its cookie
    trusted: bool = False  # the keypad, or a browser on the table's own machine

    def is_paired(self, state: Committed) -> bool:
        return self.trusted or self.id in state.room.paired

    def may_photograph(self, state: Committed) -> bool:
        """The server keeps no large body from any other device."""
        return self.is_paired(state) or self.id in state.room.photo_phones

    def seat(self, state: Committed) -> int | None:
        seats = (seat for seat, player in enumerate(state.players) if player.cup == "phone")
        return next((seat for seat in seats if state.room.phones.get(state.players[seat].name) == self.id), None)

    def require_allowed(self, state: Committed, action: Action) -> None:
        sender, seat = action.sender, self.seat(state)
        if sender == "anyone" or (sender != "phone" and self.is_paired(state)):
            return
        if sender == "camera" and self.may_photograph(state):
            return
        for_another = isinstance(action, ForSeat) and action.seat != seat
        if sender == "phone" and for_another:
            raise NotAllowedError(_("Only that seat's own phone can do that"))
        if sender in ("paired", "camera") or seat is None:
            raise NotAllowedError(_(ONLY_WATCHING))
        if for_another:
            raise NotAllowedError(_("A phone acts only for its own seat"))


KEYPAD = Device(trusted=True)
