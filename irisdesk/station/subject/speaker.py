"""Plays tones and prompts through the system's own programs, so that no fault of sound can stop the station."""

import os
import subprocess
import sys
import tempfile
import threading
import wave
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from irisdesk.core.errors import InputError, IrisdeskError, file_faults
from irisdesk.core.messages import Code, Message
from irisdesk.station.subject.prompts import SubjectPrompt
from irisdesk.station.subject.tones import Tone

_LONGEST_S = 15.0  # after which a player is taken to have hung
_POLL_S = 0.02
_ESPEAK_VOICES = {"zh": "cmn-latn-pinyin"}  # its default for Chinese reads the tones out as English numbers
_POWERSHELL = ("powershell", "-NoProfile", "-NonInteractive", "-Command")
_READ_INPUT = (
    "$ErrorActionPreference = 'Stop'; [Console]::InputEncoding = [Text.Encoding]::UTF8; $it = [Console]::In.ReadToEnd()"
)
_WINDOWS_PLAY = f"{_READ_INPUT}; (New-Object Media.SoundPlayer $it).PlaySync()"
_WINDOWS_SAY = (
    f"{_READ_INPUT}; Add-Type -AssemblyName System.Speech; $s = New-Object Speech.Synthesis.SpeechSynthesizer;"
    " $s.SelectVoice(@($s.GetInstalledVoices().VoiceInfo | ? Culture -like '{language}-*')[0].Name); $s.Speak($it)"
)


class SoundTrouble(Code):
    NO_PLAYER = "no_player", "Sound cannot be played. Check the speakers, and on Linux that alsa-utils is installed."
    NO_VOICE = "no_voice", "The system has no voice for “{language}”. Install one, or add recordings under Setup."
    BAD_RECORDING = "bad_recording", "A recorded prompt cannot be played: {cause}"


@dataclass(frozen=True)
class Command:
    arguments: tuple[str, ...]
    input: str = ""


def play_command(path: Path) -> Command:
    if sys.platform == "win32":
        return Command((*_POWERSHELL, _WINDOWS_PLAY), str(path))
    return Command(("afplay", str(path)) if sys.platform == "darwin" else ("aplay", "--quiet", str(path)))


def say_command(text: str, language: str) -> Command | None:
    """It fails, or there is none, if the system has no voice for the language. Another's would be gibberish."""
    if sys.platform == "win32":
        return Command((*_POWERSHELL, _WINDOWS_SAY.format(language=language)), text)
    if sys.platform == "darwin":
        return Command(("say", "-v", voice), text) if (voice := _mac_voices().get(language)) else None
    return Command(("espeak-ng", "-v", _ESPEAK_VOICES.get(language, language), "-s", "150", "-b", "1", "--stdin"), text)


@cache
def _mac_voices() -> dict[str, str]:
    """Each line is a name, a locale such as fr_CA, and after a # a sample."""
    listed = subprocess.run(["say", "-v", "?"], capture_output=True, encoding="utf-8", check=False).stdout
    rows = (line.partition("#")[0].strip().rpartition(" ") for line in listed.splitlines())
    return {locale.partition("_")[0]: name.strip() for name, _, locale in rows}


def run(command: Command, interrupted: threading.Event) -> bool:
    """Waits for the program to end, and returns whether it worked. Being interrupted is no failure."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # the bundle's libraries are not for the system's programs
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    quiet = subprocess.DEVNULL
    try:
        with subprocess.Popen(
            command.arguments, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, env=environment, bufsize=0
        ) as process:
            assert process.stdin
            process.stdin.write(command.input.encode())
            process.stdin.close()
            for _ in range(round(_LONGEST_S / _POLL_S)):
                if interrupted.wait(_POLL_S) or process.poll() is not None:
                    break
            process.kill()
    except OSError:
        return False
    return interrupted.is_set() or process.returncode == 0


class Speaker:
    """One sound at a time, on a thread of its own. No method waits for one."""

    def __init__(self, troubled: Callable[[Message], object]) -> None:
        """`troubled` hears of each kind of trouble once, on that thread."""
        self._troubled = troubled
        self._reported: list[Message] = []
        self._thread = ThreadPoolExecutor(1, "irisdesk-sound")
        self._latest: Future[None] | None = None
        self._interrupted = threading.Event()
        self._tones: tempfile.TemporaryDirectory[str] | None = None

    def sound(self, tone: Tone) -> None:
        """A tone gives way to whatever is playing, except the last, which must be heard."""
        if tone is Tone.DONE:
            self.hush()
        elif self._latest and not self._latest.done():
            return
        self._latest = self._thread.submit(self._sound, tone, self._interrupted)

    def say(self, prompt: SubjectPrompt, text: str, language: str, recordings: Path | None) -> None:
        """A site's recording, LANGUAGE/PROMPT.wav, comes before the system's voice."""
        recording = recordings.absolute() / language / f"{prompt.value}.wav" if recordings else None
        self._latest = self._thread.submit(partial(self._say, text, language, recording, self._interrupted))

    def hush(self) -> None:
        """Stops what is playing or waiting to."""
        self._interrupted.set()
        self._interrupted = threading.Event()

    def close(self) -> None:
        self.hush()
        self._thread.shutdown(cancel_futures=True)
        if self._tones:
            self._tones.cleanup()

    def _sound(self, tone: Tone, interrupted: threading.Event) -> None:
        try:
            self._tones = self._tones or tempfile.TemporaryDirectory(prefix="irisdesk-tones-")
            if not (path := Path(self._tones.name) / f"{tone.name}.wav").exists():
                tone.save(path)
        except OSError:
            self._report(SoundTrouble.NO_PLAYER.about())
        else:
            self._play(path, interrupted)

    def _say(self, text: str, language: str, recording: Path | None, interrupted: threading.Event) -> None:
        try:
            if recording and _is_recorded(recording):
                self._play(recording, interrupted)
                return
        except IrisdeskError as error:
            self._report(SoundTrouble.BAD_RECORDING.about(cause=str(error)))
        if not (interrupted.is_set() or ((command := say_command(text, language)) and run(command, interrupted))):
            self._report(SoundTrouble.NO_VOICE.about(language=language))

    def _play(self, path: Path, interrupted: threading.Event) -> None:
        if not (interrupted.is_set() or run(play_command(path), interrupted)):
            self._report(SoundTrouble.NO_PLAYER.about())

    def _report(self, trouble: Message) -> None:
        if trouble not in self._reported:
            self._reported.append(trouble)
            self._troubled(trouble)


def _is_recorded(path: Path) -> bool:
    """A player would take any other kind of file for raw samples, and make a loud noise."""
    with file_faults(path):
        if not path.is_file():
            return False
        try:
            wave.open(str(path)).close()
        except (wave.Error, EOFError):
            raise InputError("save it as a 16-bit PCM WAV file") from None
    return True
