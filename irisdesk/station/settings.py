"""What a station remembers between runs. None of it is about an enrolled person."""

import math
from codecs import BOM_UTF8
from copy import deepcopy
from dataclasses import asdict, astuple, dataclass, field
from enum import StrEnum
from pathlib import Path

import msgspec
from platformdirs import user_config_path

from irisdesk.cameras import Mounting
from irisdesk.cameras.modes import Mode
from irisdesk.core.errors import InputError, file_faults
from irisdesk.liveness import Challenge
from irisdesk.quality import BUILT_IN, STATION, Limit, Policy
from irisdesk.recognition import DEFAULT_FMR, Risk

FORMAT_VERSION = 2  # which added each camera's mode, and its order of the eyes


def default_settings_path() -> Path:
    return user_config_path("irisdesk", appauthor=False) / "settings.json"


@dataclass
class CameraSettings:
    rotation_deg: int = 0
    mirrored: bool = False
    meter_on_eye: bool = True
    controls: dict[str, float] = field(default_factory=dict)
    mode: str = ""  # WxH[:FORMAT]; empty for the one that shows most iris
    swapped: bool = False  # a two-eye frame has the left eye on its left

    @property
    def wanted_mode(self) -> Mode | None:
        return Mode.parse(self.mode) if self.mode else None

    @property
    def mounting(self) -> Mounting:
        return Mounting(self.rotation_deg, self.mirrored, self.swapped)


class Placement(StrEnum):
    """Where the subject's display is."""

    OFF = "off"
    WINDOW = "window"
    SCREEN = "screen"


@dataclass(frozen=True)
class Strictness:
    """The settings that decide who is accepted."""

    fmr: float = DEFAULT_FMR
    challenge: Challenge = Challenge.NONE
    profile: str = STATION.name
    limits: dict[str, dict[str, float]] = field(default_factory=dict)  # changes to the profile

    @property
    def policy(self) -> Policy:
        policy = BUILT_IN.get(self.profile, STATION)
        for measure, bounds in self.limits.items():
            policy = policy.with_limit(measure, Limit(**bounds))
        return policy

    def changes_from(self, earlier: "Strictness") -> dict[str, tuple[str, str]]:
        """The old and new value of each setting, and of each measure's limit, that differs."""
        old, new = earlier._values(), self._values()
        return {name: (old[name], new[name]) for name in new if old[name] != new[name]}

    def _values(self) -> dict[str, str]:
        limits = {measure: str(limit) for measure, limit in self.policy.limits.items()}
        return {"fmr": f"{self.fmr:g}", "challenge": str(self.challenge), "profile": self.profile, **limits}


@dataclass
class _Version:
    version: int


@dataclass
class Settings:
    theme: str = "system"
    sound: bool = False
    operator: str = ""  # only fills in the enrolment form, where it is on show
    fmr: float = DEFAULT_FMR
    challenge: Challenge = Challenge.NONE
    profile: str = STATION.name
    limits: dict[str, dict[str, float]] = field(default_factory=dict)  # changes to the profile
    camera: str = ""
    cameras: dict[str, CameraSettings] = field(default_factory=dict)  # by source
    language: str = ""  # the window's; empty for the system's
    subject_language: str = ""  # what each person starts in; empty for the window's
    subject_display: Placement = Placement.OFF
    tones: bool = False
    speech: bool = False
    recorded_prompts: str = ""  # a folder

    @classmethod
    def load(cls, path: Path) -> "Settings":
        """The defaults, if there is no such file."""
        if not path.exists():
            return cls()
        with file_faults(path):
            try:
                data = path.read_bytes().removeprefix(BOM_UTF8)
                if not 1 <= msgspec.json.decode(data, type=_Version).version <= FORMAT_VERSION:
                    raise InputError("these settings are from a newer irisdesk; upgrade, or delete the file")
                settings = msgspec.json.decode(data, type=cls)
                _ = (
                    Risk(settings.fmr),
                    settings.policy,
                    [(one.mounting, one.wanted_mode) for one in settings.cameras.values()],
                )
            except (msgspec.MsgspecError, ValueError, TypeError, RecursionError) as error:
                raise InputError(f"the settings are damaged ({error}); delete the file to reset them") from None
        return settings

    def save(self, path: Path) -> None:
        with file_faults(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(".draft")
            draft.write_bytes(msgspec.json.format(msgspec.json.encode({"version": FORMAT_VERSION, **asdict(self)})))
            draft.replace(path)

    @property
    def strictness(self) -> Strictness:
        return Strictness(self.fmr, self.challenge, self.profile, deepcopy(self.limits))

    @strictness.setter
    def strictness(self, chosen: Strictness) -> None:
        self.fmr, self.challenge, self.profile, self.limits = astuple(chosen)

    @property
    def policy(self) -> Policy:
        return self.strictness.policy

    def choose_profile(self, name: str) -> None:
        """Changes to the last one's limits do not carry over."""
        self.profile, self.limits = name, {}

    def move_limit(self, measure: str, bound: str, value: float) -> None:
        """It does nothing if no value could then pass."""
        bounds = vars(self.policy.limits[measure]) | {bound: value}
        if Limit(**bounds).allows(value):
            self.limits = self.limits | {measure: {name: edge for name, edge in bounds.items() if math.isfinite(edge)}}
