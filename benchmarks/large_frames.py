"""What a live frame costs at each size: `python -m benchmarks.large_frames`."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import cv2
import numpy as np

from benchmarks.tables import print_table
from irisdesk.cameras import Origin, SimulatedCamera
from irisdesk.cameras.pixels import decode_jpeg
from irisdesk.core.arrays import Grey
from irisdesk.quality import STATION
from irisdesk.station.analyser import FrameAnalyser

_SIZES = (640, 480), (1920, 1080), (2592, 1944), (3840, 2160)
_FRAMES = 60


def filmed(width: int, height: int) -> list[Grey]:
    """The simulator's eye, in the middle of a frame of its own mirrored skin."""
    camera, across, down = SimulatedCamera(seed=1), (width - 640) // 2, (height - 480) // 2
    frames = []
    for _ in range(_FRAMES):
        eye = camera.read().pixels
        frame = np.pad(eye[-64:, :64], ((0, height - 64), (0, width - 64)), "symmetric")
        frame[down : down + 480, across : across + 640] = eye
        frames.append(frame)
    return frames


def cpu_ms(call: Callable[[Any, float], object], inputs: Sequence[Any]) -> str:
    call(inputs[0], -1)
    started = time.process_time()
    for number, one in enumerate(inputs):
        call(one, number / 30)
    return f"{1000 * (time.process_time() - started) / len(inputs):.1f}"


def costs(width: int, height: int) -> list[str]:
    frames, analyser = filmed(width, height), FrameAnalyser(Origin.LIVE, "")
    coded = [cv2.imencode(".jpg", np.dstack([one] * 3), [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes() for one in frames]
    return [
        f"{width}x{height}",
        cpu_ms(lambda data, _: decode_jpeg(data), coded),
        cpu_ms(lambda frame, at: analyser.observe(frame, at, STATION), frames),
    ]


if __name__ == "__main__":
    cv2.setNumThreads(1)
    print_table(["Frame", "Decoding MJPG, CPU ms", "Analysing, CPU ms"], [costs(*size) for size in _SIZES])
