"""The events that have a sound of their own."""

from enum import StrEnum


class Tone(StrEnum):
    GO = "go"
    WARNING = "warning"
    TICK = "tick"
    TIME = "time"
    RIGHT = "right"
    FOUL = "foul"
    CLUE = "clue"
    PAUSE = "pause"
    ROUND = "round"
    HANDED_IN = "handed_in"
    PICK = "pick"
    REVEAL = "reveal"
    WIN = "win"
    UNDO = "undo"
    JOIN = "join"
    LEAVE = "leave"
    LISTENING = "listening"
    QUESTION = "question"
    MISSED = "missed"
    TROUBLE = "trouble"
