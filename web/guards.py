"""What every request must pass, who it comes from, and how a refusal looks."""

import hashlib
import ipaddress
import re
import secrets
from collections.abc import Iterable
from typing import IO

from flask import Flask, Response, g, request
from werkzeug.exceptions import HTTPException, UnsupportedMediaType

from companion.errors import MalformedError, NotAllowedError, RefusedError
from companion.language import N_, _
from companion.network import own_names
from companion.table.devices import ONLY_WATCHING, Device
from companion.textfile import decode, json_object
from companion.validation import Json
from web import intake
from web.table import LiveTable

LARGEST_BODY = 16_000
TAKES_PICTURES = ("photos.settle", "photos.try_out", "frames.frame")  # the routes whose bodies are pictures
TAKES_ZIP = "upkeep.check"  # the route whose body is a download
COOKIE = "liars_dice"

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+?)\.?)(?::\d{1,5})?")
_FORWARDED = re.compile(r"forwarded.*|via|x-forwarded.*|.*-ip", re.IGNORECASE)
# In place of Werkzeug's own, which are only in English.
_STOCK_WORDS = {
    404: N_("The table has nothing at that address"),
    405: N_("That address does not take this method"),
    500: N_("That step failed. The table's log has the cause."),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; media-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
}


def install(app: Flask, hosts: Iterable[str]) -> None:
    names = {*own_names(), *hosts}

    @app.before_request
    def check() -> None:
        # A page on another site can point its own name at this address, and would then pass as ours.
        if _host() not in names and _address(_host()) is None:
            raise NotAllowedError(_('This table does not go by that name: use its address, or add the name to "hosts"'))
        if request.method not in ("GET", "HEAD"):
            _check_change()

    @app.after_request
    def finish(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        # A page renews its cookie, so a tablet in use stays paired.
        if response.mimetype == "text/html" or ("token" in g and g.token != request.cookies.get(COOKIE)):
            response.set_cookie(COOKIE, _token(), max_age=400 * 86400, httponly=True, samesite="Lax")
        return response

    @app.errorhandler(RefusedError)
    def refused(error: RefusedError) -> tuple[Json, int]:
        return _refusal(error.status, error.kind, str(error))

    @app.errorhandler(HTTPException)
    def failed(error: HTTPException) -> tuple[Json, int]:
        status = error.code or 500
        kind = "not_found" if status == 404 else "malformed" if status < 500 else "unavailable"
        stock = error.description == type(error).description and status in _STOCK_WORDS
        return _refusal(status, kind, _(_STOCK_WORDS[status]) if stock else error.description or error.name)


def _refusal(status: int, kind: str, message: str) -> tuple[Json, int]:
    return {"error": {"kind": kind, "message": message}}, status


def _host() -> str:
    found = _HOST.fullmatch(request.headers.get("Host", "")[:300].lower())
    return found[1] or found[2] if found else ""


def _address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text.removeprefix("::ffff:"))
    except ValueError:
        return None


def _check_change() -> None:
    origin = request.headers.get("Origin")
    if origin is not None and origin.lower().partition("://")[2] != request.headers["Host"].lower():
        raise NotAllowedError(_("A page from another site cannot act on this table"))
    if request.endpoint in TAKES_PICTURES:
        # Like JSON, this is a type that no page from another site can send unasked.
        if not request.mimetype.startswith("image/"):
            raise MalformedError(_("That file is not a picture. Send a JPEG or a PNG"))
        return
    if request.endpoint == TAKES_ZIP:
        if request.mimetype != "application/zip":
            raise UnsupportedMediaType(_("Send the download as application/zip"))
        return
    if request.mimetype != "application/json":
        raise UnsupportedMediaType(_("Send the action as application/json"))
    if (request.content_length or 0) > LARGEST_BODY:
        raise intake.too_large(LARGEST_BODY)


def _token() -> str:
    if "token" not in g:
        sent = request.cookies.get(COOKIE, "")
        g.token = sent if re.fullmatch("[0-9a-f]{64}", sent) else secrets.token_hex(32)
    return str(g.token)


def device() -> Device:
    ends = (_address(request.remote_addr or ""), _address("::1" if _host() == "localhost" else _host()))
    local = all(end and end.is_loopback for end in ends)
    forwarded = any(_FORWARDED.fullmatch(name) for name, _value in request.headers)
    return Device(hashlib.sha256(_token().encode()).hexdigest()[:32], trusted=local and not forwarded)


def require_paired(table: LiveTable) -> None:
    if not device().is_paired(table.state):
        raise NotAllowedError(_(ONLY_WATCHING))


def require_camera(table: LiveTable) -> None:
    if not device().may_photograph(table.state):
        raise NotAllowedError(_("This device is not the table's camera: scan the code on a paired screen"))


def sender() -> str:
    """This machine's own browsers need no cookie, so they count as one."""
    return "here" if device().trusted else device().id


def body() -> Json:
    data = request.stream.read(LARGEST_BODY + 1)
    if len(data) > LARGEST_BODY:
        raise intake.too_large(LARGEST_BODY)
    if not data.strip():
        raise MalformedError(_("The body is empty"))
    return json_object(decode(data))


def large_body(most: int) -> IO[bytes]:
    """Read it only for a device that has been checked, since the thread then waits for the network."""
    if (request.content_length or 0) > most:
        raise intake.too_large(most)
    request.environ[intake.MOST_BYTES] = most
    return request.stream


def numbers_asked() -> Json:
    """The query's fields, as numbers where they are such."""
    return {name: int(typed) if re.fullmatch("[0-9]{1,18}", typed) else typed for name, typed in request.args.items()}
