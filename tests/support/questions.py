"""Giving the host a decision of the listener's, with no sound."""

from assistant.hearing.contract import Heard, Verdict


def hears(party, text, verdict=Verdict.PHRASE, after=2.0, late=0.0, **details):
    """Half a second of speech, which begins `after` seconds from now.

    The decision comes `late` by so many seconds, as it does in laughter.
    """
    party(f"/wait {after + 0.5 + late}")
    now = party.host.now
    party.host.heard(Heard(verdict, text, now - late - 0.5, now - late, now, **details))
    return party("")


def doubts(party, text):
    return hears(party, text, Verdict.UNSURE)
