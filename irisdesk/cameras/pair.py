"""Two cameras, one for each eye, as one."""

from collections.abc import Sequence

import numpy as np

from irisdesk.analysis.colour import VideoGrey
from irisdesk.cameras.protocol import Adjustable, Camera, Control, Frame, Scanner
from irisdesk.cameras.simulated import SimulatedCamera
from irisdesk.core.arrays import Grey
from irisdesk.core.errors import CameraError
from irisdesk.core.eyes import Eye


class CameraPair:
    """Its frames have two equal halves. The right eye is on the left, as one camera facing the person would show it."""

    def __init__(self, right: Camera, left: Camera) -> None:
        self.cameras = right, left
        self._greys = VideoGrey(), VideoGrey()
        self.name, self.origin = f"{right.name} + {left.name}", right.origin
        if right.origin != left.origin:
            raise CameraError(f"{self.name}: one is {right.origin} and the other {left.origin}; a pair must be alike")
        for camera, side in zip(self.cameras, (Eye.RIGHT, Eye.LEFT), strict=True):
            if isinstance(camera, Scanner | CameraPair):
                raise CameraError(f"{camera.name}: it chooses its own eyes, so cannot be half of a pair")
            if isinstance(camera, SimulatedCamera):
                camera.direct(eye=side, both=False)

    def open(self) -> None:
        for camera in self.cameras:
            camera.open()

    def read(self) -> Frame | None:
        frames = []
        for camera in self.cameras:
            if (frame := camera.read()) is None:
                return None
            frames.append(frame)
        right, left = frames
        history = right.history.after(left.history)
        halves = [grey.of(frame.pixels) for grey, frame in zip(self._greys, frames, strict=True)]
        return Frame(_side_by_side(halves), right.time, history=history)

    def close(self) -> None:
        try:
            self.cameras[0].close()
        finally:
            self.cameras[1].close()

    def controls(self) -> dict[str, Control]:
        """Those that both have. They are set alike."""
        right, left = (camera.controls() if isinstance(camera, Adjustable) else {} for camera in self.cameras)
        return {name: control for name, control in right.items() if name in left}

    def set_control(self, name: str, value: float) -> None:
        for camera in self.cameras:
            if isinstance(camera, Adjustable):
                camera.set_control(name, value)


def cameras_in(camera: Camera | None) -> Sequence[Camera]:
    """The two of a pair, or else the one."""
    return camera.cameras if isinstance(camera, CameraPair) else () if camera is None else (camera,)


def _side_by_side(halves: Sequence[Grey]) -> Grey:
    height, width = np.max([half.shape for half in halves], axis=0)
    return np.hstack([np.pad(half, ((0, height - len(half)), (0, width - half.shape[1])), "edge") for half in halves])
