"""Fetching one file, with progress on standard error."""

import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import requests
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from assistant.errors import UserError

MAX_MEGABYTES = 500
CONNECT_SECONDS = 3.0
ANSWER_SECONDS = 6.0
STALL_SECONDS = 20.0
_MEGABYTE = 1_000_000


def download(url: str, target: Path, *, plain: bool, advice: str) -> None:
    """Write `url` to `target`. A failure is a UserError that ends with `advice`."""
    name = url.rpartition("/")[2]
    try:
        with _request(url) as response:
            response.raise_for_status()
            _save(response, target, name, plain)
    except (requests.RequestException, _TooLarge) as error:
        raise UserError(
            f"Cannot download {name} from {urlsplit(url).hostname}: {_cause(error)}. {advice}"
        ) from None


class _TooLarge(Exception):
    pass


def _cause(error: Exception) -> str:
    """In our own words: the library's messages are long, and can hold a proxy's password."""
    if isinstance(error, _TooLarge):
        return f"it is over {MAX_MEGABYTES} MB"
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code}"
    if isinstance(error, requests.exceptions.SSLError):
        return "no secure connection could be made"
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "the connection broke off"
    return "there is no answer"


def _request(url: str) -> requests.Response:
    """Ask in a thread, since no socket timeout covers a name look-up that hangs."""
    answer: Future[requests.Response] = Future()

    def ask() -> None:
        try:
            timeout = (CONNECT_SECONDS, STALL_SECONDS)
            answer.set_result(requests.get(url, stream=True, timeout=timeout))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=ask, daemon=True).start()
    try:
        return answer.result(ANSWER_SECONDS)
    except TimeoutError:
        raise requests.Timeout from None


def _save(response: requests.Response, target: Path, name: str, plain: bool) -> None:
    length = response.headers.get("Content-Length", "")
    total = int(length) if length.isdecimal() else 0
    progress = _lines if plain or not sys.stderr.isatty() else _bar
    with target.open("wb") as file, progress(name, total) as show:
        for chunk in response.iter_content(1 << 16):
            file.write(chunk)
            if max(total, file.tell()) > MAX_MEGABYTES * _MEGABYTE:
                raise _TooLarge
            show(file.tell())


@contextmanager
def _bar(name: str, total: int) -> Iterator[Callable[[int], None]]:
    columns = ("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as bar:
        task = bar.add_task(name, total=total or None)
        yield lambda done: bar.update(task, completed=done)


@contextmanager
def _lines(name: str, total: int) -> Iterator[Callable[[int], None]]:
    """A line for each quarter: few enough for a screen reader or a log."""
    print(f"Downloading {name}", file=sys.stderr, flush=True)
    quarters_shown = 0

    def show(done: int) -> None:
        nonlocal quarters_shown
        quarters = min(4, 4 * done // total) if total > _MEGABYTE else 0
        if quarters > quarters_shown:
            quarters_shown = quarters
            print(f"{25 * quarters}% of {total / _MEGABYTE:.0f} MB", file=sys.stderr, flush=True)

    yield show
