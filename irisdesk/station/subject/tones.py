"""Tones that guide without words, as a parking sensor does, and when each prompt is said."""

import math
import wave
from enum import Enum
from pathlib import Path

import numpy as np

from irisdesk.station.subject.prompts import Guidance, SubjectPrompt

_RATE, _LOUDNESS = 22_050, 0.35
_NOTE_S, _FADE_S = 0.09, 0.012
_QUICKEST_S, _SLOWEST_S = 0.35, 1.2
_FAR_OFF = math.log(2)  # twice or half the right distance
_REPEAT_AFTER_S = 7.0
_SAID_AT_MOST = 2
_SAID_ONCE = (SubjectPrompt.WAIT, SubjectPrompt.DONE, SubjectPrompt.SEE_OPERATOR)
_SETTLED_AFTER_S = 2.0  # out of place for less than this, the person is not told again that they have arrived


class Tone(Enum):
    """Each is its notes, in hertz."""

    CLOSER = (523, 784)
    FURTHER = (523, 349)
    IN_PLACE = (1047,)
    DONE = (523, 659, 784, 1047)

    def save(self, path: Path) -> None:
        time = np.arange(round(_NOTE_S * _RATE)) / _RATE
        fade = np.minimum(np.minimum(time, _NOTE_S - time) / _FADE_S, 1)  # or each note would click
        samples = np.concatenate([fade * np.sin(2 * np.pi * hertz * time) for hertz in self.value])
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, _RATE, 0, "NONE", ""))
            file.writeframes((_LOUDNESS * 32767 * samples).astype(np.int16).tobytes())


_FOR_PROMPT = {SubjectPrompt.CLOSER: Tone.CLOSER, SubjectPrompt.FURTHER: Tone.FURTHER}


class ToneTimer:
    def __init__(self) -> None:
        self._sounded_at = self._in_place_at = -math.inf
        self._prompt = SubjectPrompt.WAIT

    def due(self, guidance: Guidance, now: float) -> Tone | None:
        """The tones for distance come faster as the person nears the right one."""
        before, self._prompt = self._prompt, guidance.prompt
        has_arrived = guidance.in_place and now - self._in_place_at > _SETTLED_AFTER_S
        if guidance.in_place:
            self._in_place_at = now
        if guidance.prompt is SubjectPrompt.DONE:
            return None if before is SubjectPrompt.DONE else Tone.DONE
        if guidance.in_place:
            return Tone.IN_PLACE if has_arrived and guidance.prompt is not SubjectPrompt.WAIT else None
        pause = _QUICKEST_S + (_SLOWEST_S - _QUICKEST_S) * min(abs(guidance.offset) / _FAR_OFF, 1)
        if guidance.prompt not in _FOR_PROMPT or now - self._sounded_at < pause:
            return None
        self._sounded_at = now
        return _FOR_PROMPT[guidance.prompt]


class SpeechTimer:
    def __init__(self) -> None:
        self._saying: tuple[SubjectPrompt, str] | None = None
        self._said_at, self._times = -math.inf, 0

    def is_due(self, prompt: SubjectPrompt, language: str, is_attended: bool, now: float) -> bool:
        """A prompt is said when it appears, and once more if it lasts. An empty room is not spoken to."""
        if (prompt, language) != self._saying:
            self._saying, self._said_at, self._times = (prompt, language), -math.inf, 0
        allowed = 1 if prompt in _SAID_ONCE else _SAID_AT_MOST
        if not is_attended or self._times >= allowed or now - self._said_at < _REPEAT_AFTER_S:
            return False
        self._said_at, self._times = now, self._times + 1
        return True
