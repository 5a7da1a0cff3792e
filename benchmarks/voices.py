"""How well each voice is understood.

python benchmarks/voices.py VOSK_MODEL [PIPER_VOICE.onnx ...]
"""

import json
import os
import statistics
import time
from contextlib import closing
from pathlib import Path

import click
import numpy as np
import soxr
import vosk

from assistant.voice.synthesiser import RATE, Synthesiser

# Model-written, in the manner of the host's lines and of players' definitions.
SENTENCES = """\
turn the screen so that only the reader can see it
ten seconds left
that is the end of the second round
the game is paused until you tell me to go on
how many people are playing tonight
we are still waiting for two more definitions
number three was the true meaning
nobody found the right answer this time
player four leads with eleven points
would you like to play again
a small wooden tool for mending fishing nets
the noise that a horse makes when it is cold
a person who always arrives late for dinner
to walk slowly through deep mud
the last piece of bread in the basket
a heavy coat worn by sailors in winter
to argue about something that does not matter
a narrow path between two fields
a sweet drink made from apples and honey
the feeling of having forgotten your keys""".splitlines()


def word_errors(said, heard):
    """The fewest words to change, add or drop."""
    row = list(range(len(heard) + 1))
    for count, word in enumerate(said, 1):
        above, row = row, [count]
        for place, other in enumerate(heard):
            row.append(min(row[-1] + 1, above[place + 1] + 1, above[place] + (word != other)))
    return row[-1]


def transcript(model, speech):
    recogniser = vosk.KaldiRecognizer(model, 16_000)
    padded = np.pad(soxr.resample(speech, RATE, 16_000), 4000)
    recogniser.AcceptWaveform((padded.clip(-1, 1) * 32767).astype("<i2").tobytes())
    return json.loads(recogniser.FinalResult())["text"]


def report_voice(model, piper_voice):
    errors, seconds = 0, []
    with closing(Synthesiser("en", piper_voice)) as synthesiser:
        synthesiser.render("warming up")
        if piper_voice and not synthesiser.natural:
            raise click.ClickException(f"Piper could not speak with {piper_voice}.")
        for sentence in SENTENCES:
            began = time.monotonic()
            speech = synthesiser.render(f"{sentence}.")
            seconds.append(time.monotonic() - began)
            errors += word_errors(sentence.split(), transcript(model, speech).split())
    words = sum(len(sentence.split()) for sentence in SENTENCES)
    click.echo(
        f"{piper_voice.stem if piper_voice else 'system voice'}: {errors} errors in {words} words "
        f"({errors / words:.1%}), median {statistics.median(seconds) * 1000:.0f} ms a line"
    )


@click.command(help=__doc__)
@click.argument("vosk_model", type=click.Path(exists=True, file_okay=False))
@click.argument("piper_voices", nargs=-1, type=click.Path(exists=True, path_type=Path))
def main(vosk_model, piper_voices):
    click.echo(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    vosk.SetLogLevel(-1)
    model = vosk.Model(vosk_model)
    for voice in (None, *piper_voices):
        report_voice(model, voice)


if __name__ == "__main__":
    main()
