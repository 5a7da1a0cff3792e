"""The full screen, laid out for a table that reads it from a distance."""

import math
from collections.abc import Sequence

from rich.align import Align
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from assistant.fronts.terminal.big_type import big
from assistant.fronts.terminal.picture import Picture
from assistant.skills.view import Column, View

TEAM_STYLES = ("bright_cyan", "bright_magenta")
SHORT_OF_TIME = 10
FEWEST_CAPTION_ROWS = 3


class Layout:
    """The game on top, the typing at the bottom, and as many captions between as fit."""

    def __init__(self, picture: Picture, captions: Sequence[str]) -> None:
        self._picture, self._captions = picture, captions

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        picture, (width, height) = self._picture, console.size

        def rows(*parts: RenderableType) -> list[list[Segment]]:
            return console.render_lines(Group(*parts), options.update(height=None))

        footer = rows(*_footer(picture))[-height:]
        room = max(height - len(footer) - FEWEST_CAPTION_ROWS, 0)
        title = Text(f" Party Host   {picture.headline}".ljust(width), "bold reverse", no_wrap=True)
        top = rows(title, *_game(picture, width, room - 1))[:room]
        newest = len(self._captions) - 1
        said = (
            Text(text, "bold" if at == newest else "") for at, text in enumerate(self._captions)
        )
        space = max(height - len(top) - len(footer), 0)
        blank: list[Segment] = []
        middle = ([blank] * space + rows(*said))[-space:] if space else []
        for row in (*top, *middle, *footer):
            yield from row
            yield Segment.line()


def _footer(picture: Picture) -> list[Text]:
    asked = [(picture.note, "bold yellow"), (picture.prompt, "bold green")]
    return [
        *(Text(text, style) for text, style in asked if text),
        Text(f"> {picture.typed}▏"),
        Text(picture.keys, "dim", no_wrap=True, overflow="ellipsis"),
    ]


def _game(picture: Picture, width: int, height: int) -> list[RenderableType]:
    view = picture.view
    if picture.pinned and len(picture.pinned) <= height:
        return [
            Text("\n".join(picture.pinned), "bright_white on black", justify="center", no_wrap=True)
        ]
    if view.game == "teto":
        return _teto(picture, width, height)
    if view.game == "lobby":
        names = "   ".join(f"{seat}. {name}" for seat, name in enumerate(view.players, 1))
        return ["", _large("Party Host", width, 6, "bold"), "", Text(names, justify="center")]
    return _slang(view, width, height)


def _large(text: str, width: int, rows: int, style: str) -> RenderableType:
    """As tall as fits, or in ordinary type."""
    for size in range(rows, 2, -1):
        lines = big(text, size)
        if len(lines[0]) <= width:
            return Align.center(Text("\n".join(lines), style, no_wrap=True), width=len(lines[0]))
    return Text(text, style, justify="center")


def _clock(view: View, width: int, rows: int) -> RenderableType:
    if view.seconds_left is None:
        return Text()
    colour = "bright_red" if view.seconds_left <= SHORT_OF_TIME else "bright_green"
    return _large(
        str(math.ceil(view.seconds_left)), width, rows, colour if view.clock_running else "dim"
    )


def _teto(picture: Picture, width: int, height: int) -> list[RenderableType]:
    view = picture.view
    rows = min(max((height - 6) // 2, 4), 12) if view.teams else min(height - 2, 16)
    cell = width // (len(view.teams) + 2 * bool(view.consonant) or 1) - 1
    teams = [
        Group(
            _large(str(team.words_left), cell, rows - bool(view.consonant), style),
            Text(picture.words_left, "dim", justify="center"),
            Text(", ".join(team.players), style, justify="center"),
        )
        for team, style in zip(view.teams, TEAM_STYLES, strict=False)
    ]
    turn = [_large(view.consonant, cell, rows + 1, "bright_yellow"), _clock(view, cell, rows + 1)]
    cells: list[RenderableType] = [*teams[:1], *(turn if view.consonant else []), *teams[1:]]
    board = Table.grid(expand=True)
    for _ in cells:
        board.add_column(ratio=1)
    board.add_row(*cells)
    if not picture.secret:
        return ["", board]
    word = _large(picture.secret_word.upper(), width, min(rows - 1, 6), "bold")
    return ["", board, Text(picture.secret, "bold reverse", justify="center"), "", word]


def _slang(view: View, width: int, height: int) -> list[RenderableType]:
    pages = Table.grid(padding=(0, 1))
    for number, page in enumerate(view.pages, 1):
        style = "bold bright_green" if page.true else ""
        authors = Text(f" ({', '.join(page.authors)})" if page.authors else "", "bright_magenta")
        pickers = Text(f" ← {', '.join(page.picked_by)}" if page.picked_by else "", "bright_cyan")
        mark = Text(f"{'✓' if page.true else ' '}{number}", "bold")
        pages.add_row(mark, Text.assemble((page.text, style), authors, pickers))
    card_width = 4 * len(view.columns) + 2
    rows = 0 if view.pages and height < 26 else 4
    word = _large(view.word.upper(), width - card_width, rows, "bold bright_yellow")
    board = Table.grid(expand=True)
    board.add_column(ratio=1)
    board.add_column(width=card_width)
    left = Group(word, "", pages, _clock(view, width - card_width, 4)) if view.word else ""
    board.add_row(left, _scorecard(view, height - 3))
    return ["", board]


def _scorecard(view: View, height: int) -> Table:
    card = Table(box=None, padding=0, header_style="bold reverse")
    for column in view.columns:
        card.add_column(Text(column.initial), width=4, justify="center", style="dim" * column.away)
    # Of a long column, the stretch where the marks end, and the circle.
    longest = max((len(column.marks) for column in view.columns), default=0)
    last = view.column_length - 1
    first = max(min(longest + 1, last) - max(height - 1, 1), 0)
    for space in [*range(first, last)][: max(height - 1, 1)] + [last] * bool(view.columns):
        card.add_row(*(_space(column, space, space == last) for column in view.columns))
    return card


def _space(column: Column, space: int, circle: bool) -> Text:
    mark = column.marks[space] if space < len(column.marks) else ""
    if circle:
        return Text(f"({mark or ' '})", "bold bright_yellow")
    return Text(mark, "bold") if mark else Text("·", "dim")
