"""What a camera's test found, fit to send to a stranger: no picture, template, serial number, path or address."""

import json
import platform
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Self

import cv2

from irisdesk.cameras import Feed
from irisdesk.cameras.device import DeviceCamera
from irisdesk.core.errors import file_faults
from irisdesk.core.messages import Code
from irisdesk.quality import MEASURES
from irisdesk.station.fitness.checks import Check, Finding, Grade, Observations, findings
from irisdesk.version import __version__

FORMAT_VERSION = 1
_ESSENTIAL = (Check.IRIS_SIZE, Check.SHARPNESS, Check.INFRARED, Check.MATCH)


class Fitness(Code):
    FIT = "fit", "This camera is fit for iris capture."
    MARGINAL = "marginal", "This camera can be used, but only just."
    UNFIT = "unfit", "This camera is not fit as it is set up."
    NOT_KNOWN = "not_known", "The test saw too little to judge this camera."


def default_report_name() -> str:
    return f"camera-report-{datetime.now():%Y%m%d-%H%M%S}.json"


@dataclass(frozen=True)
class CameraReport:
    findings: tuple[Finding, ...]
    camera: dict[str, Any]
    measures: dict[str, float]  # the medians over the best frames

    @classmethod
    def of(cls, seen: Observations, feed: Feed) -> Self:
        measures = {name: round(seen.typical(name), 1) for name in MEASURES} if seen.frames else {}
        return cls(findings(seen), _described(feed), measures)

    @property
    def verdict(self) -> Fitness:
        grades = {finding.check: finding.grade for finding in self.findings}
        if Grade.FAILED in grades.values():
            return Fitness.UNFIT
        if any(grades[check] is Grade.NOT_KNOWN for check in _ESSENTIAL):
            return Fitness.NOT_KNOWN
        return Fitness.MARGINAL if Grade.MARGINAL in grades.values() else Fitness.FIT

    @property
    def is_usable(self) -> bool:
        return self.verdict in (Fitness.FIT, Fitness.MARGINAL)

    def to_json(self) -> dict[str, Any]:
        checks = {
            finding.check: {
                "grade": finding.grade,
                "code": finding.remark.code,
                "detail": finding.remark.english,
                "facts": dict(finding.remark.facts),
            }
            for finding in self.findings
        }
        system = {"irisdesk": __version__, "platform": platform.platform(), "opencv": cv2.__version__}
        return {
            "version": FORMAT_VERSION,
            "verdict": self.verdict,
            "checks": checks,
            "measures": self.measures,
            "camera": self.camera,
            "system": system,
        }

    def save(self, path: Path) -> None:
        with file_faults(path):
            path.write_text(json.dumps(self.to_json(), indent=2) + "\n")


def _described(feed: Feed) -> dict[str, Any]:
    """Only a USB camera is named, since the names of the others are paths and addresses."""
    usb = feed.camera if isinstance(feed.camera, DeviceCamera) else None
    device = usb.device if usb else None
    return {
        "kind": type(feed.camera).__name__,
        "origin": feed.camera.origin,
        "name": device and device.name,
        "model": device and device.model,
        "mode": str(usb.mode) if usb and usb.mode else None,
        "modes": device and {str(mode): mode.rate or None for mode in device.modes},
        "whole_frames": usb and usb.whole_frames,
        "torn_frames": usb and usb.torn_frames,
        "fault": feed.fault,
        "controls": {
            name: {"value": control.value, "minimum": control.minimum, "maximum": control.maximum, "step": control.step}
            for name, control in feed.controls.items()
        },
        **vars(feed.mounting),
    }
