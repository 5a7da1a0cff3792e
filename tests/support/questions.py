"""Giving the host a decision of the listener's, with no sound."""

from assistant.hearing.contract import Heard, Verdict


def hears(party, text, verdict=Verdict.PHRASE, after=2.0):
    """Half a second of speech, which begins `after` seconds from now."""
    party(f"/wait {after + 0.5}")
    now = party.host.now
    party.host.heard(Heard(verdict, text, started=now - 0.5, ended=now, decided=now))
    return party("")


def doubts(party, text):
    return hears(party, text, Verdict.UNSURE)
