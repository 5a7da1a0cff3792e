"""Words and syllables that volunteers recorded, in many languages, for three of Debian's games."""

from collections import defaultdict

from assistant.hearing.clips import read_clip
from assistant.hearing.contract import SAMPLE_RATE

_MOST_EACH = 120
_SHORTEST = SAMPLE_RATE // 5


def single_words(root):
    """`root` is where the packages were unpacked. Each language of a game counts as a speaker."""
    share, speakers = root / "usr" / "share", defaultdict(list)
    for path in share.glob("ktuberling/sounds/*/*"):
        speakers["ktuberling", path.parent.name.split("@")[0]].append(path)
    for path in share.glob("klettres/*/*/*.ogg"):
        speakers["klettres", path.parent.parent.name].append(path)
    for path in share.glob("tuxpaint/**/*_desc*.ogg"):
        speakers["tuxpaint", path.stem.split("_desc")[1]].append(path)
    for _, paths in sorted(speakers.items()):
        clips = map(read_clip, sorted(paths)[:: 1 + len(paths) // _MOST_EACH])
        yield from (clip for clip in clips if len(clip) > _SHORTEST)
