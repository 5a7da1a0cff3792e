"""What a judge makes of one utterance."""

from dataclasses import dataclass, replace

from assistant.hearing.contract import Reason, Verdict
from assistant.hearing.utterances import Utterance
from assistant.hearing.weighing import Said


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    said: Said
    called: bool = False
    reason: Reason | None = None
    call: Said | None = None
    """The call name, if the utterance may hold one."""
    open_ended: bool = False
    """Its last word is one that people hesitate after, so more may be coming."""
    leaves_the_call_open: bool = False
    """It came after a call name and is no command, but one may still follow."""

    @property
    def is_a_phrase(self) -> bool:
        """Whether a sure one or not."""
        return self.verdict in (Verdict.PHRASE, Verdict.UNSURE)

    def taking_back(self, earlier: "Ruling") -> "Ruling":
        """Two phrases with only laughter between them may be two people's, so it is unsure."""
        said = replace(self.said, retracted=earlier.said.text)
        return replace(self, verdict=Verdict.UNSURE, said=said)

    @classmethod
    def talk(cls, utterance: Utterance) -> "Ruling":
        said = Said("", utterance.start, utterance.end)
        return cls(Verdict.IGNORED, said, reason=Reason.TABLE_TALK)
