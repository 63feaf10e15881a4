"""An action from a browser, with the two fields that make it safe to send twice."""

import json

from companion.errors import DiskError, MalformedError, RefusedError, StaleError
from companion.language import _
from companion.store.journal import ANSWERS_KEPT
from companion.table.commands import parse_command
from companion.table.devices import Device
from companion.table.table import Table
from companion.validation import Json


class Requests:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._answers: dict[str, Json | RefusedError] = dict(table.answers)

    def answer(self, raw: Json, device: Device) -> Json:
        fields, table = dict(raw), self._table
        given, decision = fields.pop("id", None), fields.pop("turn", None)
        if given is not None and (type(given) not in (str, int) or len(str(given)) > 200):
            raise MalformedError(_('"id" must be text or a whole number, of up to 200 characters'))
        if type(decision) not in (int, type(None)):
            raise MalformedError(_('"turn" must be the number in the view'))
        action = parse_command(fields)
        request = "" if given is None else json.dumps(["" if device.trusted else device.id, given])
        if not (answer := self._answers.get(request)):
            device.require_allowed(table.state, action)
            try:
                if decision not in (None, table.state.decision):
                    raise StaleError(_("The table has moved on since this screen last heard from it"))
                more = table.carry_out(action, device, request)
                answer = {"seq": table.state.seq, "turn": table.state.decision, **more}
            except DiskError:
                raise
            except RefusedError as error:
                answer = type(error)(str(error))
        if request:
            self._answers[request] = answer
            if len(self._answers) > 5 * ANSWERS_KEPT:
                del self._answers[next(iter(self._answers))]
        if isinstance(answer, RefusedError):
            raise type(answer)(str(answer))
        return answer
