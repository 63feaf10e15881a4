"""`liars-dice pair`: pairs a screen with the table that runs on this machine."""

import http.client
import json
from contextlib import closing
from pathlib import Path

import click
import segno

from companion.cli import chosen, options
from companion.validation import Json


@click.command()
@click.argument("code", nargs=-1)
@chosen.config
@options.port
@options.data
def pair(code: tuple[str, ...], config: Path | None, port: int | None, data: Path | None) -> None:
    """Pair the screen that shows CODE. With no code, print a link that pairs the first screen to open it."""
    port = port or chosen.setup(config, data)[1].port
    if code:
        _send(port, {"do": "pair", "code": "".join(code)})
        click.echo("That screen now controls the table.")
        return
    link = str(_send(port, {"do": "invite"})["link"])
    segno.make(link, micro=False).terminal(compact=True)
    click.echo(f"Scan this with the tablet, or open the link there. It works once, within ten minutes.\n{link}")


def _send(port: int, action: Json) -> Json:
    try:
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as table:
            table.request("POST", "/api/actions", json.dumps(action), {"Content-Type": "application/json"})
            answer = json.load(table.getresponse())
        if "error" in answer:
            raise click.ClickException(answer["error"]["message"])
        return dict(answer)
    except (OSError, ValueError, TypeError, http.client.HTTPException):
        raise click.ClickException(
            f"no table answers at 127.0.0.1, port {port}: start it, or give its --port"
        ) from None
