"""What the window remembers between runs. None of it is about an enrolled person."""

import json
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path

from platformdirs import user_config_path

from irisdesk.cameras import Mounting
from irisdesk.core.errors import InputError, file_faults
from irisdesk.liveness import Challenge
from irisdesk.quality import ISO, STATION, Limit, Policy
from irisdesk.recognition import DEFAULT_FMR, Risk

FORMAT_VERSION = 1


def default_settings_path() -> Path:
    return user_config_path("irisdesk", appauthor=False) / "settings.json"


@dataclass
class CameraSettings:
    rotation_deg: int = 0
    mirrored: bool = False
    meter_on_eye: bool = True
    controls: dict[str, float] = field(default_factory=dict)

    @property
    def mounting(self) -> Mounting:
        return Mounting(self.rotation_deg, self.mirrored)


@dataclass
class Settings:
    path: Path
    theme: str = "system"
    sound: bool = False
    operator: str = ""
    fmr: float = DEFAULT_FMR
    challenge: str = Challenge.NONE.value
    profile: str = STATION.name
    limits: dict[str, dict[str, float]] = field(default_factory=dict)  # changes to the profile
    camera: str = ""
    cameras: dict[str, CameraSettings] = field(default_factory=dict)  # by source

    def __post_init__(self) -> None:
        if self.path.exists():
            with file_faults(self.path):
                try:
                    self._load(json.loads(self.path.read_bytes()))
                except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
                    raise InputError(f"the settings are damaged ({error}); delete the file to reset them") from None

    def _load(self, stored: dict[str, object]) -> None:
        if stored["version"] != FORMAT_VERSION:
            raise InputError("these settings are from a newer irisdesk; upgrade, or delete the file")
        for name in (setting.name for setting in fields(self)[1:] if setting.name in stored):
            if type(stored[name]) is not type(getattr(self, name)):
                raise TypeError(f"{name} has the wrong type")
            setattr(self, name, stored[name])
        self.cameras = {source: CameraSettings(**saved) for source, saved in self.cameras.items()}  # type: ignore[arg-type]
        _ = (
            Risk(self.fmr),
            Challenge(self.challenge),
            self.policy,
            [camera.mounting for camera in self.cameras.values()],
        )

    @property
    def policy(self) -> Policy:
        policy = ISO if self.profile == ISO.name else STATION
        for measure, bounds in self.limits.items():
            policy = policy.with_limit(measure, Limit(**bounds))
        return policy

    def save(self) -> None:
        stored = {"version": FORMAT_VERSION, **asdict(self)}
        del stored["path"]
        with file_faults(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft = self.path.with_suffix(".draft")
            draft.write_text(json.dumps(stored, indent=2) + "\n")
            draft.replace(self.path)
