"""Runs the shipped ONNX models."""

import os
from functools import cache
from importlib.resources import files
from typing import Any

import cv2
import numpy as np

from irisdesk.core.arrays import Floats, Grey


def standardise(image: Grey) -> Floats:
    """Zero mean and about unit spread, so that exposure does not matter to a network."""
    mean, spread = (float(value[0, 0]) for value in cv2.meanStdDev(image))
    return (image.astype(np.float32) - mean) / (spread + 2)


def run(model: str, planes: Floats) -> Floats:
    """Channels x height x width in, and the same layout out."""
    return _session(model).run(None, {"input": planes[None]})[0][0]


@cache
def _session(model: str) -> Any:
    # Its official builds report usage over the network unless told not to before they load.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # One thread a call: batches run one image a core, and an idle pool would spin.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    weights = (files("irisdesk") / "resources" / f"{model}.onnx").read_bytes()
    return onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
