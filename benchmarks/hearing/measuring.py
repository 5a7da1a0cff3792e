"""The listeners' runs through the trials, and the table of all of them."""

import sys
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import median

from apart import bench_apart
from rooms import Recordings
from scoring import cpu_share, summary
from trials import Trials
from voices import Voices

LISTENERS = ("vosk", "pocketsphinx", "plain")
# The host's own voice comes first, since a game too loads the echo canceller at once.
SECTIONS = (
    *("own_voice", "picks", "answers", "commands", "calls", "guesses", "sentences", "shouting"),
    *("real_guesses", "wrong_guesses", "wrong_shouting", "near_guesses", "interruptions"),
    *("dropouts", "real_talk", "conversation", "talk_in_turns", "questions"),
    *("unlisted_sentences", "wrong_sentences", "wordings", "other_wordings", "overlaps"),
    *("chatter", "remarks_over_chatter", "barging_in", "calls_in_turns"),
    *("opened_calls", "hesitations", "calls_in_talk", "calls_in_guesses", "mentions_in_talk"),
    *("murmurs", "outbursts", "uproars", "changes_of_mind", "requests", "pauses"),
    *("guesses_in_talk", "guesses_by_the_reader", "turn_answers", "loudspeakers"),
    *("picks_after_talk", "musings", "broken_calls", "soft_guesses", "replies"),
    *("free_requests", "free_remarks", "prompts", "moves", "references"),
)
# Thinning these would leave too few trials, and save little.
_SHORT_SECTIONS = (
    *("answers", "real_guesses", "own_voice", "interruptions", "dropouts", "prompts", "moves"),
)


@dataclass(frozen=True)
class Settings:
    speech: Path
    model: Path
    piper: Path | None
    half: str
    sections: tuple[str, ...]
    draws: int
    thin: int
    mistakes: bool


def measure(names, settings):
    """For each listener, the outcome of each trial, by its section, its draw and its place there.

    The listeners take turns at each trial, so that a change in the machine's speed hits all alike.
    """
    trials = Trials(
        Recordings(settings.speech, settings.half), Voices(settings.half, settings.piper)
    )
    runs = {name: {} for name in names}
    with ExitStack() as stack:
        benches = {name: stack.enter_context(bench_apart(name, settings.model)) for name in names}
        for draw, section in product(range(settings.draws), settings.sections):
            print(f"Measuring {section}, draw {draw + 1}", file=sys.stderr)
            for (place, trial), name in _turns(trials.section(section, draw), names):
                thin = 1 if section in _SHORT_SECTIONS else settings.thin
                if name == "vosk" or (draw == 0 and place % thin == 0):
                    outcome = runs[name][section, draw, place] = benches[name](trial)
                    if settings.mistakes and (outcome.wrong or outcome.right != outcome.wanted):
                        where = f"{name}: {trial.row} #{draw}.{place}"
                        print(f"{where}. {outcome.heard}", file=sys.stderr)
    return runs


def _turns(trials, names):
    return ((numbered, name) for numbered in enumerate(trials) for name in names)


def report(runs):
    """The lines of a Markdown table."""

    def line(title, cells):
        return f"| {title} | {' | '.join(cells)} |"

    yield line("Figure", runs)
    yield "|---" * (len(runs) + 1) + "|"
    for row in dict.fromkeys(o.row for run in runs.values() for o in run.values()):
        yield line(row, (summary([o for o in r.values() if o.row == row]) for r in runs.values()))
    shared = set.intersection(*map(set, runs.values()))
    for section in None, *dict.fromkeys(section for section, *_ in sorted(shared)):
        keys = [key for key in shared if section in (None, key[0])]
        shares = (f"{cpu_share([run[key] for key in keys]):.3f}" for run in runs.values())
        yield line(f"CPU over real time, {section or 'all trials that all heard'}", shares)
    yield line("Median memory in each draw", (_memory(run) for run in runs.values()))


def _memory(run):
    """Each draw has the same mix of sections, so what grows between them is the listener."""
    hours = sum(outcome.seconds for outcome in run.values()) / 3600
    sizes = {}
    for (_, draw, _), outcome in run.items():
        sizes.setdefault(draw, []).append(outcome.megabytes)
    medians = ", ".join(f"{median(draw):.0f}" for draw in sizes.values())
    return f"{medians} MB over {hours:.1f} h; most {max(map(max, sizes.values())):.0f}"
