"""The phones, wired to a live game and taken apart again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from starlette.applications import Starlette

from assistant.fronts.live.loop import Loop
from assistant.fronts.phones.address import Place, open_socket, parse_place
from assistant.fronts.phones.api import Api
from assistant.fronts.phones.guard import Guard
from assistant.fronts.phones.invitation import Invitation
from assistant.fronts.phones.phones import Phones
from assistant.fronts.phones.seats import Seats
from assistant.fronts.phones.server import serving
from assistant.fronts.phones.site import site_routes
from assistant.storage.saves import SaveFile


@contextmanager
def phones_served(
    loop: Loop, listen: str | None, pin: Callable[[tuple[str, ...]], None], *, plain: bool
) -> Iterator[None]:
    """`pin` puts lines on the laptop's screen. With `plain`, they are words alone."""
    host = loop.host
    save = (host.launcher.offer or host.launcher).recorder
    seats = Seats.from_save(save.seats if isinstance(save, SaveFile) else {})
    if host.launcher.offer:  # it may be declined, so an old --listen does not apply
        seats.place = Place(port=seats.place.port)
    chosen = None if listen is None else parse_place(listen)
    listener, seats.place = open_socket(chosen, seats.place)
    with listener:
        phones = Phones(loop, seats, Invitation(loop, seats, pin, plain=plain))
        routes = Api(loop, phones).routes()
        routes += site_routes(host.table.setup.language, host.call_names[0])
        if not seats.taken:
            host.say(host.how_to_join)
        with serving(Guard(Starlette(routes=routes), seats.place.host), listener):
            yield
