"""How the table likes the host to talk."""

from dataclasses import dataclass, replace

PACES = (0.6, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0)
VOLUMES = (0.25, 0.35, 0.5, 0.7, 1.0, 1.4, 2.0)
ADJUSTMENTS = frozenset(
    {"faster", "slower", "louder", "quieter", "brief", "full", "captions_on", "captions_off"}
)


@dataclass(frozen=True)
class Preferences:
    """Stored in the settings, so a new field needs a default."""

    pace: float = 1.0
    volume: float = 1.0
    brief: bool = False
    captions: bool = True

    def adjusted(self, intent: str) -> "Preferences":
        match intent:
            case "faster" | "slower":
                return replace(self, pace=_next(PACES, self.pace, up=intent == "faster"))
            case "louder" | "quieter":
                return replace(self, volume=_next(VOLUMES, self.volume, up=intent == "louder"))
            case "brief" | "full":
                return replace(self, brief=intent == "brief")
            case _:
                return replace(self, captions=intent == "captions_on")


def _next(steps: tuple[float, ...], now: float, *, up: bool) -> float:
    if up:
        return next((step for step in steps if step > now), steps[-1])
    return next((step for step in reversed(steps) if step < now), steps[0])
