"""Screens on loopback, as a process of their own: it prints the time whenever the last of them has an event."""

import selectors
import socket
import sys
import time
from collections import Counter
from collections.abc import Iterator

SCREENS = 30


def events(port: int, screens: int = SCREENS, host: str = "127.0.0.1") -> Iterator[tuple[int, bytes]]:
    """Each screen's number with each view that it gets, until the server closes."""
    with selectors.DefaultSelector() as selector:
        for number in range(screens):
            screen = socket.create_connection(("127.0.0.1", port))
            # HTTP/1.0 has no chunks to take apart.
            screen.sendall(f"GET /api/events HTTP/1.0\r\nHost: {host}\r\n\r\n".encode())
            selector.register(screen, selectors.EVENT_READ, (number, screen, bytearray()))
        while True:
            for key, _ in selector.select():
                number, screen, unread = key.data
                if not (data := screen.recv(65536)):
                    return
                *whole, unread[:] = (unread + data).split(b"\n\n")
                # The first comes behind the headers, whose content policy has a "data: " of its own.
                yield from ((number, bytes(event[at + 6 :])) for event in whole if (at := event.find(b'data: {"')) >= 0)


if __name__ == "__main__":
    heard: Counter[int] = Counter()
    told, count = 0, int(sys.argv[2])
    for screen_number, _ in events(int(sys.argv[1]), count, *sys.argv[3:]):
        heard[screen_number] += 1
        if len(heard) == count and min(heard.values()) > told:
            told += 1
            print(time.monotonic(), flush=True)
