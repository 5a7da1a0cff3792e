"""Which stretches of the tape are ruled on, and whether a call is open for them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from assistant.hearing.answers import CATCHES_BREATH
from assistant.hearing.contract import Heard, Verdict
from assistant.hearing.foresight import is_a_second_voice
from assistant.hearing.glances import Glances
from assistant.hearing.grammars import Wanted
from assistant.hearing.guesses import GuessSpotter
from assistant.hearing.outbursts import Outbursts
from assistant.hearing.own_voice import OwnVoice
from assistant.hearing.phrases import PhraseJudge, first_grammar
from assistant.hearing.raised import RaisedVoices
from assistant.hearing.recogniser import Ears
from assistant.hearing.rulings import Ruling
from assistant.hearing.tape import SILENCE, Tape, frames
from assistant.hearing.utterances import PAUSE, Segmenter, Utterance
from assistant.hearing.weighing import Said, Scales

_PATIENCE = 0.02
"""About half the wait that noise adds to a guess, since a command's pieces are joined later."""
_LONGEST_UTTERANCE = 4.5
_OVERLAP = frames(0.7)
"""Unbroken talk is read in pieces, which overlap by a call name's length."""
_CALL_LASTS = 6.0
_LONGEST_COMMAND = frames(3.2)
_HIDDEN_COMMAND_ENDS = frames(1.3)
_MARGIN = frames(0.1)
_LONGEST_OPENING = frames(0.9)


class Attention:
    def __init__(self, ears: Ears, tape: Tape, own_voice: OwnVoice, wanted: Wanted) -> None:
        self._tape, self._own_voice, self._wanted = tape, own_voice, wanted
        self._segmenter = Segmenter(tape, tape.player_levels, PAUSE, _LONGEST_UTTERANCE, _PATIENCE)
        self._scales = scales = Scales(ears, tape)
        self._judge = PhraseJudge(scales)
        # The talk under a raised voice is no reason to doubt it, so that has its own judge.
        self._raised, self._raised_judge = RaisedVoices(tape), PhraseJudge(scales)
        self._outbursts = Outbursts(scales)
        self._guesses = GuessSpotter(scales, own_voice, wanted)
        self._glances = Glances(tape, self._segmenter)
        self._called_at = self._remark_at = -np.inf
        self._loose_call: Utterance | None = None

    def expect(self, wanted: Wanted) -> None:
        self._wanted, self._scales.denied = wanted, wanted.denied
        self._guesses.expect(wanted)

    def push_to_talk(self, at: float) -> None:
        self._called_at = at
        # Whatever the table was saying before the key is no part of the command.
        self._segmenter.resume_at(self._tape.now - _MARGIN)

    @property
    def undecided_since(self) -> int | None:
        start = self._segmenter.sound_since
        if start is not None and not self._outbursts.reach(start):
            read = self._glances.found_nothing_since(start)
            if read or not self._segmenter.follows_a_pause(start):
                return None
        return self._segmenter.pieces_since or start

    def step(self) -> Iterator[Heard | Ruling]:
        """Call after each new frame. Gives any guess, and then any ruling."""
        if self._wanted.secret and (guess := self._guesses.step()):
            yield self._guessed(guess)
        utterance = self._segmenter.step()
        voice = self._raised.step(utterance, self._segmenter.last_loud)
        if voice and self._wanted.secret and (guess := self._guesses.over_talk(voice)):
            yield self._guessed(guess)
        ruling = self._over_talk(voice) if voice else None
        if not ruling and utterance:
            ruling = self._rule_if_over(utterance)
        elif not ruling:
            ruling = self._hidden_command() or self._at_a_glance()
        if ruling:
            if ruling.verdict is not Verdict.IGNORED:
                self._raised.resume_at(ruling.said.end + _MARGIN)
            yield ruling
        self._lower_the_floor()

    def follow(self, ruling: Ruling) -> None:
        """Call with each ruling that was not the host's own voice. It may open or close a call."""
        said = ruling.said
        if ruling.verdict is Verdict.CALL:
            self._called_at = self._tape.time(said.end)
            over_talk = self._loose_call is not None and self._loose_call.raised is not None
            floor = self._raised.floor_under(said.start, said.end)
            # Talk that was nearly as loud, and has stopped, would only hide a softer command.
            hides = not over_talk and self._raised.is_barely_raised(said.start, said.end)
            self._segmenter.least_floor = SILENCE if floor is None or hides else floor
        elif ruling.leaves_the_call_open:
            self._remark_at = self._tape.time(said.end)
        elif ruling.called and said.text:
            self._called_at = -np.inf

    def _lower_the_floor(self) -> None:
        """The talk under a call name is the floor while both the call and the talk last."""
        now = self._tape.now
        if self._segmenter.least_floor == SILENCE:
            return
        if self._raised.talk_has_ended():
            self._segmenter.resume_at(now)  # or it would find that talk in hindsight
        elif self._tape.time(now) < self._called_at + _CALL_LASTS:
            return
        self._segmenter.least_floor = SILENCE

    def _guessed(self, guess: Heard) -> Heard:
        """It uses up a call, or the next wrong guess would be read as a command."""
        if self._called_at < guess.ended:
            self._called_at, self._loose_call = -np.inf, None
        return guess

    def _over_talk(self, voice: Utterance) -> Ruling | None:
        """What it does not mean is left to the segmenter, which has the talk round it too."""
        if voice.start < self._guesses.guessed_until:
            return None
        ruling = self._rule_alone(voice, self._raised_judge)
        if not ruling or ruling.verdict is Verdict.IGNORED:
            return None
        if ruling.is_a_phrase and not ruling.called:
            ruling = self._unless_it_ends_the_talk(ruling)
        called = ruling.verdict is Verdict.CALL
        self._loose_call = voice if called else None
        self._segmenter.resume_at(voice.end + _MARGIN if called else self._tape.now)
        return ruling

    def _unless_it_ends_the_talk(self, ruling: Ruling) -> Ruling:
        """What an answer stands out from may be its own "please don't", or "three" and a laugh."""
        said = ruling.said
        if self._segmenter.ends_a_hesitation(said.start):
            return replace(self._phrase_up_to(said.end) or ruling, verdict=Verdict.UNSURE)
        corrects = said.text.rpartition(" ")[0] in self._wanted.vocabulary.retractions
        earlier = corrects and self._phrase_up_to(said.start - _MARGIN)
        return ruling.taking_back(earlier) if earlier else ruling

    def _phrase_up_to(self, end: int) -> Ruling | None:
        """In the sound that a raised voice is part of."""
        sound = self._segmenter.so_far() or self._raised.whole
        if not sound or not sound.fresh or not sound.start < end <= sound.end:
            return None
        ruling = self._judged(replace(sound, end=end, finished=True), self._judge.on_trial())
        return ruling if ruling.is_a_phrase else None

    def _rule_if_over(self, utterance: Utterance) -> Ruling | None:
        """Somebody who says "read number" and hesitates gets a longer pause to finish in."""
        before = self._judge.on_trial(), self._loose_call
        ruling, until = self._rule(utterance), utterance.end + CATCHES_BREATH
        may_go_on = ruling and ruling.open_ended and ruling.verdict is not Verdict.PHRASE
        if may_go_on and self._segmenter.last_loud >= utterance.end + frames(PAUSE):
            return Ruling.talk(utterance)  # The next piece has begun, so no question is of use.
        if may_go_on and utterance.finished and self._tape.now < until:
            self._segmenter.take_back(range(utterance.end, until))
        elif not (ruling and self._split_again(utterance, ruling)):
            return ruling
        self._judge, self._loose_call = before
        return None

    def _split_again(self, sound: Utterance, ruling: Ruling) -> bool:
        """Pieces that mean nothing together may be a neighbour's "oh no", and then an answer."""
        if not sound.hesitant or ruling.verdict is not Verdict.IGNORED or ruling.called:
            return False
        self._segmenter.split(sound)
        self._glances.forget()
        return True

    def _rule(self, utterance: Utterance) -> Ruling | None:
        if utterance.start < self._guesses.guessed_until:
            if utterance.end - self._guesses.guessed_until < _OVERLAP:
                return None
            utterance = replace(utterance, start=self._guesses.guessed_until, fresh=False)
        joined = self._rejoined(utterance)
        if joined and joined.verdict is Verdict.PHRASE:
            return joined
        ruling = self._rule_alone(utterance, self._judge)
        if joined and not self._confirms(ruling, joined):
            return joined
        if ruling and ruling.call and ruling.verdict is not Verdict.PHRASE and utterance.finished:
            may_go_on = utterance.end - ruling.said.end < frames(PAUSE)
            if may_go_on or ruling.verdict is not Verdict.UNSURE:
                self._loose_call = _from_the_name(utterance, ruling.call)
        return ruling

    def _call_just_before(self, speech: Utterance) -> Utterance | None:
        call = self._loose_call
        return call if call and speech.start - call.end <= CATCHES_BREATH else None

    def _rejoined(self, rest: Utterance) -> Ruling | None:
        """The command that this speech completes, if a call name came just before it."""
        first, self._loose_call = self._call_just_before(rest), None
        if not first:
            return None
        if rest.may_be_a_swell and rest.end - rest.start > _HIDDEN_COMMAND_ENDS:
            return None  # So long a murmur is the room's, and would borrow the call's credit.
        whole = replace(rest, start=first.start, fresh=first.fresh, peak=max(first.peak, rest.peak))
        if rest.end > first.start + _LONGEST_COMMAND:  # Other talk may have followed at once.
            whole = replace(whole, end=first.start + _LONGEST_COMMAND, finished=False)
        ruling = self._judge.rejoined(whole, self._wanted)
        if not ruling or ruling.said.end <= rest.start:
            return None
        return ruling if whole.finished or whole.end - ruling.said.end > frames(PAUSE) else None

    def _hidden_command(self) -> Ruling | None:
        """Voices drop after the call name, and a short command may never stand out from babble."""
        call, now = self._loose_call, self._tape.now
        if not call or not call.murk or now != call.end + _HIDDEN_COMMAND_ENDS:
            return None
        if self._segmenter.least_floor > SILENCE:
            return None  # One talker's words are plain enough to pass for a command.
        waiting = self._called_at > self._tape.time(call.start)
        if not waiting or now - self._segmenter.last_loud < frames(PAUSE):
            return None
        ruling = self._judge.hidden(replace(call, end=now), self._wanted)
        if ruling:
            self._loose_call = None
            self._segmenter.resume_at(now)
        return ruling

    def _at_a_glance(self) -> Ruling | None:
        """Nobody should wait for the laughter or the talk after a phrase to stop."""
        sound = self._glances.due()
        if not sound or sound.start < self._guesses.guessed_until:
            return None
        called = self._is_called(sound)
        if not called and self._call_just_before(sound):
            return None  # It will be read together with its doubtful call name.
        if not (called or self._wanted.at_a_question) and self._judge.follows_talk(sound):
            return None  # A conversation would be read nearly twice over.
        ruling = self._judged(sound, self._judge.on_trial())
        if self._split_again(sound, ruling) or not self._glances.settles(ruling):
            return None
        self._loose_call = None
        # What followed is read again, since another word may just have begun in it.
        self._segmenter.resume_at(ruling.said.end + frames(PAUSE))
        return ruling

    def _confirms(self, alone: Ruling | None, joined: Ruling) -> bool:
        """A piece that is read without its call name is the worse witness where the two differ."""
        if not alone or alone.verdict is not Verdict.PHRASE:
            return False
        return self._wanted.meanings[alone.said.text] == self._wanted.meanings[joined.said.text]

    def _rule_alone(self, utterance: Utterance, judge: PhraseJudge) -> Ruling | None:
        ruling = self._judged(utterance, judge)
        if utterance.finished or self._is_called(utterance):
            return ruling
        return self._carry_on(utterance, ruling)

    def _is_called(self, utterance: Utterance) -> bool:
        started, ended = self._tape.time(utterance.start), self._tape.time(utterance.end)
        return self._called_at < ended and started < self._called_at + _CALL_LASTS

    def _judged(self, utterance: Utterance, judge: PhraseJudge) -> Ruling:
        wanted = self._wanted
        if self._is_called(utterance):
            after_a_remark = self._remark_at > self._called_at
            rule = partial(judge.called, wanted=wanted, after_a_remark=after_a_remark)
            return self._outbursts.rule_between(utterance, rule, wanted.for_commands)
        if wanted.secret and not self._guesses.cued_since(utterance.start):
            return Ruling.talk(utterance)
        started, ended = self._tape.time(utterance.start), self._tape.time(utterance.end)
        over_the_host = bool(self._own_voice.during(started, ended))
        over_the_host &= not is_a_second_voice(self._tape, utterance.start, utterance.end)
        rule = partial(judge.uncalled, wanted=wanted, over_the_host=over_the_host)
        grammars = [first_grammar(utterance, wanted)]
        if wanted.at_a_question and not utterance.is_alone:
            grammars.append(wanted.for_answers)  # With few decoys, "no" can pass for laughter.
        return self._outbursts.rule_between(utterance, rule, *grammars)

    def _carry_on(self, piece: Utterance, ruling: Ruling) -> Ruling | None:
        """A command that reaches the end of a piece of talk may not be over yet."""
        now = self._tape.now
        is_over = now - ruling.said.end > frames(PAUSE)
        if is_over and ruling.is_a_phrase:
            self._segmenter.resume_at(ruling.said.end)
            return ruling
        if ruling.call and ruling.call.start - piece.start > _OVERLAP:
            self._segmenter.resume_at(ruling.call.start)
            return None
        self._segmenter.resume_at(now - _OVERLAP)
        return Ruling.talk(piece)


def _from_the_name(utterance: Utterance, name: Said) -> Utterance:
    """With no more of the talk before it than could be an opening."""
    if name.start - utterance.start < _LONGEST_OPENING:
        return utterance
    return replace(utterance, start=name.start - _LONGEST_OPENING, fresh=False)
