"""Where the pages are served, and the address at which a phone finds them."""

import ipaddress
import os
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass

from assistant.errors import UserError

EVERY_INTERFACE = "0.0.0.0"
USUAL_PORTS = (8000, 8080, 8800, 8888, 9000)
ANY_PORT = 0

_HOST_AND_PORT = re.compile(r"(?:\[([0-9A-Fa-f:]+)\]|([\w.-]*)):(\d{1,5})", re.ASCII)
# Containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vmnet|vmware|v(irtual)?box|u?tun|tap|wg|tailscale|zt")


@dataclass(frozen=True)
class Place:
    host: str = EVERY_INTERFACE
    port: int = ANY_PORT

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_place(text: str) -> Place:
    match = _HOST_AND_PORT.fullmatch(text)
    if not match or int(match[3]) > 65535:
        raise UserError(f"--listen takes HOST:PORT, such as 192.168.1.20:8000, not {text!r}.")
    return Place(match[1] or match[2] or EVERY_INTERFACE, int(match[3]))


def open_socket(chosen: Place | None, saved: Place) -> tuple[socket.socket, Place]:
    """Unless a port is chosen, the saved one comes first: the phones are still trying it."""
    host = (chosen or saved).host
    ports = [saved.port] if saved.port else []
    if chosen is None:
        ports += USUAL_PORTS
    ports = [chosen.port] if chosen and chosen.port else [*ports, ANY_PORT]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    reason = "there is no such host"
    for port in ports:
        try:
            listener = socket.create_server((host, port), family=family)
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else reason
        except (TypeError, ValueError, OverflowError):  # a name or a port that cannot be
            break
        else:
            return listener, Place(host, listener.getsockname()[1])
    raise UserError(
        f"Cannot serve the phones at {Place(host, ports[0])}: {reason}. "
        "Choose another place with --listen."
    )


def reachable_at(place: Place) -> Place | None:
    """None if the laptop is on no network. It asks the system, and sends nothing."""
    if place.host not in (EVERY_INTERFACE, "::"):
        return place
    import psutil  # type: ignore[import-untyped]

    running = {name for name, interface in psutil.net_if_stats().items() if interface.isup}
    family = socket.AF_INET6 if ":" in place.host else socket.AF_INET
    host = likeliest_address(
        (name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == family
    )
    return Place(host, place.port) if host else None


def likeliest_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of (interface, address) pairs, the one most likely to be on the phones' network."""
    ranked = []
    for name, text in interfaces:
        address, name = ipaddress.ip_address(text), name.lower()
        if not (address.is_loopback or address.is_link_local):
            wireless = name.startswith(("wl", "wi-fi", "en0"))
            ranked.append((bool(_VIRTUAL.match(name)), not address.is_private, not wireless, text))
    return min(ranked)[-1] if ranked else None
