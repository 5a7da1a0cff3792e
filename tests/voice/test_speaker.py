import time
from contextlib import closing

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.sounds import Tone
from assistant.voice.speaker import Speaker, Utterance
from assistant.voice.synthesiser import RATE
from assistant.voice.tones import tone
from tests.audio.processes import children
from tests.support.room import wait_for


class Tape:
    """Stands for the sound card, and notes what the speaker reports."""

    def __init__(self, synthesiser, live=False):
        self.speaker = Speaker(synthesiser, live)
        self.speaker.on_speech = lambda *told: self.speech.append(told)
        self.sound = np.zeros(0, np.float32)
        self.times, self.events, self.speech = [], [], []
        self.close = self.speaker.close

    def line(self, name, *parts, **options):
        def note(event):
            return lambda at: (self.events.append(event), self.times.append(at))

        return Utterance(*parts, **options, on_start=note(f"{name}<"), on_end=note(f"{name}>"))

    def roll(self, seconds, wait=True):
        for _ in range(round(seconds * 100)):
            assert not wait or self.speaker.wait_until_rendered(30)
            block = self.speaker.pull(RATE // 100, len(self.sound) / RATE)
            self.sound = np.concatenate((self.sound, block))


@pytest.fixture
def tape(synthesiser):
    with closing(Tape(synthesiser)) as tape:
        yield tape


def test_tone_then_text_then_gap_at_the_times_reported(tape, synthesiser):
    tape.speaker.say(tape.line("a", "Hello.", Tone.GO, gap=0.5))
    tape.speaker.say(tape.line("marker"))
    assert tape.speaker.busy
    tape.roll(2.5)
    go, hello = tone(Tone.GO), synthesiser.render("Hello.")
    end = (len(go) + len(hello)) / RATE
    assert tape.events == ["a<", "a>", "marker<", "marker>"]
    assert tape.times == pytest.approx([0, end, end + 0.5, end + 0.5])
    assert tape.speech == [("Hello.", pytest.approx(len(go) / RATE), pytest.approx(end))]
    assert np.allclose(tape.sound[: len(go) + len(hello)], np.concatenate((go, hello)), atol=0.1)
    assert not tape.sound[len(go) + len(hello) :].any()
    assert not tape.speaker.busy


def test_a_tone_does_not_wait_for_a_hung_synthesiser(tape, synthesiser):
    synthesiser.render("one")
    children("assistant.voice.engines")[0].suspend()
    tape.speaker.say(tape.line("queued", "Stuck."))
    tape.speaker.play_now(tape.line("now", "Stuck too.", Tone.TICK))
    tape.roll(0.1, wait=False)
    assert tape.events == ["now<"]
    assert np.array_equal(tape.sound[: len(tone(Tone.TICK))], tone(Tone.TICK))


def test_hush_fades_out_and_reports_the_earlier_end(tape):
    tape.speaker.say(tape.line("a", "A line that is far too long."))
    tape.speaker.say(tape.line("b", "Never heard."))
    tape.roll(0.2)
    tape.speaker.hush()
    tape.roll(0.2)
    assert tape.events == ["a<", "a>", "b<", "b>"]
    assert tape.times == pytest.approx([0, 0.215, 0.215, 0.215])
    assert [end > 1 for _, _, end in tape.speech] == [True, False]
    assert np.abs(tape.sound[round(0.2145 * RATE) :]).max() < 0.02


def test_hush_lets_a_chime_ring_but_not_its_words(tape):
    tape.speaker.play_now(Utterance("Right!", Tone.RIGHT))
    tape.speaker.hush()
    tape.roll(1)
    assert np.array_equal(np.trim_zeros(tape.sound), np.trim_zeros(tone(Tone.RIGHT)))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["say", "say", "play_now", "hush"]),
            st.sampled_from(["", "Go."]),
            st.sampled_from([None, Tone.TICK]),
            st.sampled_from([0, 0.01, 0.3]),
        ),
        max_size=8,
    )
)
def test_every_utterance_starts_and_ends_once_in_order(synthesiser, steps):
    expected = {"say": [], "play_now": []}
    with closing(Tape(synthesiser)) as tape:
        for name, (action, text, which, seconds) in enumerate(steps):
            if action == "hush":
                tape.speaker.hush()
            else:
                getattr(tape.speaker, action)(tape.line(name, text, which))
                expected[action] += [f"{name}<", f"{name}>"]
            tape.roll(seconds)
    assert sorted(tape.events) == sorted(expected["say"] + expected["play_now"])
    assert [event for event in tape.events if event in expected["say"]] == expected["say"]


def test_with_no_device_all_is_reported_at_once(synthesiser):
    with closing(Tape(synthesiser, live=True)) as tape:
        tape.speaker.say(tape.line("a", "Anyone there?"))
        assert tape.events == ["a<", "a>"]
        assert not tape.speech


def test_a_device_that_stops_pulling_releases_the_queue(synthesiser):
    with closing(Tape(synthesiser, live=True)) as tape:
        tape.speaker.pull(480, time.monotonic())
        tape.speaker.say(tape.line("a", "Anyone there?"))
        wait_for(lambda: tape.events == ["a<", "a>"])


def test_with_no_voice_the_queue_moves_and_trouble_is_told_once(tape, synthesiser):
    synthesiser.close()
    troubles = []
    tape.speaker.on_trouble = troubles.append
    tape.speaker.say(tape.line("a", "One."))
    tape.speaker.say(tape.line("b", "Two."))
    tape.roll(0.5)
    assert tape.events == ["a<", "a>", "b<", "b>"]
    assert len(troubles) == 1


def test_prepared_lines_follow_the_pace(tape, synthesiser):
    tape.speaker.prepare(["Ten seconds."])
    wait_for(lambda: synthesiser.cached("Ten seconds.") is not None)
    tape.speaker.pace = 1.3
    wait_for(lambda: synthesiser.cached("Ten seconds.", 1.3) is not None)


def test_each_volume_is_louder_and_none_clips(tape):
    levels = []
    for tape.speaker.volume in (0.25, 1, 2):
        tape.speaker.say(Utterance("Time is up!"))
        tape.speaker.play_now(Utterance(tone=Tone.TIME))
        tape.roll(2)
        levels.append(tape.sound[-2 * RATE :].std())
    assert levels[2] > 1.4 * levels[1] > 4 * levels[0]
    assert np.abs(tape.sound).max() < 1
