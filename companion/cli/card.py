"""`liars-dice card`: a printable card that gets phones to the table."""

import re
from pathlib import Path

import click

from companion.cli import chosen, options
from companion.network import addresses, own_names


@click.command()
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default="card.svg", show_default=True)
@click.option("--wifi", metavar="NAME", help="Add a code that joins this Wi-Fi network.")
@click.option("--password", envvar="LIARS_DICE_WIFI_PASSWORD", show_envvar=True, help="The Wi-Fi's password.")
@click.option("--address", metavar="HOST", help="The table's address or name. By default, this machine's address.")
@chosen.config
@options.port
@options.data
def card(
    output: Path,
    wifi: str | None,
    password: str | None,
    address: str | None,
    config: Path | None,
    port: int | None,
    data: Path | None,
) -> None:
    """Make a card with QR codes for the Wi-Fi and the table."""
    from hardware.kit.card import WiFi, draw_card

    _, settings, _ = chosen.setup(config, data)
    # An address before a name, since some phones cannot look up a name that ends in .local.
    host = address or next(iter(addresses()), own_names()[-1])
    if not re.fullmatch(r"[\w.-]{1,253}", host, re.ASCII):
        raise click.ClickException(f"--address takes a bare address or name, such as 192.168.1.20, not {host[:60]!r}")
    if password and wifi is None:
        raise click.ClickException("a password needs --wifi, with the network's name")
    if wifi is not None and not (wifi.isprintable() and 0 < len(wifi.encode()) <= 32):
        raise click.ClickException("a Wi-Fi network's name has 1 to 32 bytes of printable text")
    if password and not (password.isprintable() and 8 <= len(password) <= 64):
        raise click.ClickException("a Wi-Fi password has 8 to 64 printable characters")
    if output.suffix.lower() != ".svg":
        raise click.ClickException(f"the card is an SVG picture, so {output} must end in .svg")
    url = f"http://{host}:{port or settings.port}/"
    output.write_text(draw_card(url, WiFi(wifi, password or "") if wifi else None), "utf-8")
    click.echo(f"The card for {url} is in {output}. Open it in a browser, and print it.")
