"""Why a camera's web address gives no stream. OpenCV says only that it failed, so the camera is asked once more."""

import base64
import http.client
import ssl
from contextlib import closing
from typing import Literal
from urllib.parse import unquote, urlsplit

Refusal = Literal["digest", "password", "web_page", "unreachable"]


def ask_why(address: str, seconds: float) -> Refusal:
    url, headers = urlsplit(address), {}
    if url.username is not None:
        pair = f"{unquote(url.username)}:{unquote(url.password or '')}"
        headers["Authorization"] = f"Basic {base64.b64encode(pair.encode()).decode()}"
    try:
        with closing(_connect(url.scheme, url.netloc.rpartition("@")[2], seconds)) as camera:
            camera.request("GET", (url.path or "/") + "?" * bool(url.query) + url.query, headers=headers)
            answer = camera.getresponse()
    except (OSError, ValueError, http.client.HTTPException):
        return "unreachable"
    if headers and answer.status == 401 and "digest" in answer.getheader("WWW-Authenticate", "").lower():
        return "digest"
    if answer.status in (401, 403, 429):
        return "password"
    return "web_page" if answer.status == 200 and "html" in answer.getheader("Content-Type", "") else "unreachable"


def _connect(scheme: str, host: str, seconds: float) -> http.client.HTTPConnection:
    if scheme == "http":
        return http.client.HTTPConnection(host, timeout=seconds)
    unchecked = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # As for the stream itself.
    unchecked.check_hostname, unchecked.verify_mode = False, ssl.CERT_NONE
    return http.client.HTTPSConnection(host, timeout=seconds, context=unchecked)
