"""Keeps every Python process of these tests on the loopback interface."""

import sys
from typing import Any


def refuse_other_hosts(event: str, arguments: tuple[Any, ...]) -> None:
    if event in ("socket.bind", "socket.connect", "socket.sendto"):
        address = arguments[1]
        if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1", "localhost"):
            raise OSError(f"{event} to {address} would leave the loopback interface")


sys.addaudithook(refuse_other_hosts)
