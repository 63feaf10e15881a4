"""USB number pads, and the keyboards that may really be one. It listens to none of them."""

import importlib.util
from collections.abc import Iterator

from companion.language import _
from companion.runtime.checks import Check

CHECK = "number pad"


def check_number_pad(usb_id: str | None) -> Iterator[Check]:
    """A table needs none, so this says nothing unless one is attached, may be, or is named in the settings."""
    found = []
    if importlib.util.find_spec("evdev"):
        from hardware.number_pad import list_keypads

        found = list_keypads(usb_id)
    keyboards = ", ".join(f"{each.name} ({each.usb_id})" for each in found if not each.is_pad)
    if pads := ", ".join(each.name for each in found if each.is_pad):
        yield Check(CHECK, _("The table will use {pads}.", pads=pads))
    elif usb_id:
        missing = _("Nothing with the USB ID {id} is attached.", id=usb_id)
        others = _("These keyboards are attached: {keyboards}.", keyboards=keyboards) if keyboards else ""
        cure = _("Plug it in, or correct number_pad in the settings. Its user must be in the input group.")
        yield Check(CHECK, f"{missing} {others}".strip(), cure)
    elif keyboards:
        alone = _("None. These say that they are keyboards, and are left alone: {keyboards}.", keyboards=keyboards)
        hint = _("If one is really a number pad, choose “Use this one” beside it on the table's own page.")
        yield Check(CHECK, f"{alone} {hint}")
