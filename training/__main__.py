"""Rebuild the shipped models from rendered eyes: `python -m training [MODEL ...]`."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch

from training import baseline, locator, motion, orientation, presentation, restorer, segmenter
from training.loop import CACHE_VARIABLE

MODELS = {
    "locator": locator.train,
    "orientation": orientation.train,
    "segmenter": segmenter.train,
    "restorer": restorer.train,
    "presentation": presentation.train,
    "baseline": baseline.train,
    "motion": motion.train,
}
# A second, gentler stage that goes on from the exported weights.
REFINEMENTS = {"segmenter": segmenter.refine}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=f"To resume the longer ones, set {CACHE_VARIABLE} to a folder that is empty at first.",
    )
    parser.add_argument("models", nargs="*", default=list(MODELS), help=f"any of {', '.join(MODELS)}; default all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--effort", type=float, default=1.0, help="scales the examples and steps; 0.01 is a trial")
    parser.add_argument("--refine", action="store_true", help="only refine the weights that are in --out")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "irisdesk" / "resources")
    args = parser.parse_args()
    if unknown := set(args.models) - set(MODELS):
        parser.error(f"no such model: {', '.join(unknown)}")
    # One thread gives the same weights for a seed, and lets two models train side by side.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    for name in args.models:
        path = args.out / f"{name}.onnx"
        if not args.refine:
            torch.manual_seed(args.seed)
            MODELS[name](np.random.default_rng(args.seed), args.effort, path)
        if name in REFINEMENTS:
            torch.manual_seed(args.seed)
            REFINEMENTS[name](np.random.default_rng([args.seed, 1]), args.effort, path)


if __name__ == "__main__":
    main()
