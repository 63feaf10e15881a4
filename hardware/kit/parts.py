"""The parts list. A build's column in parts.csv says how many of each to buy or make."""

import csv
from pathlib import Path

PARTS = list(csv.DictReader((Path(__file__).parent / "parts.csv").read_text("utf-8").splitlines()))


def number(build: str, name: str) -> str:
    [found] = [part["number"] for part in PARTS if part["part"] == name and part[build]]
    return found


def price(build: str, by_hand: bool = False) -> int:
    """In US dollars, in whole packs. The paper templates save what a service would charge."""
    needed = [part for part in PARTS if part[build] and not (by_hand and part["kind"] == "service")]
    return sum(int(part[build]) * int(part["estimated US$"]) for part in needed)
