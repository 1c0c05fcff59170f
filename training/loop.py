"""The training loop and ONNX export that every model shares."""

import os
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from numpy.random import Generator
from torch import Tensor, nn

from irisdesk.core.arrays import Floats, Grey
from irisdesk.runtime.networks import standardise

CACHE_VARIABLE = "IRISDESK_TRAINING_CACHE"


def forward(net: nn.Module, planes: Floats) -> Tensor:
    """Run a batch in bfloat16, which halves the time on CPUs that have it."""
    batch = torch.from_numpy(planes)
    if batch.ndim == 4:
        batch = batch.contiguous(memory_format=torch.channels_last)
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
        return net(batch).float()


def _kept(name: str) -> Path | None:
    """Where a run keeps something so that it can be taken up again, if it was given a folder for that."""
    folder = os.environ.get(CACHE_VARIABLE)
    return Path(folder, name) if folder else None


def cached(name: str, make: Callable[[], Grey]) -> Grey:
    if (path := _kept(f"{name}.npy")) is None:
        return make()
    if not path.exists():
        np.save(draft := path.with_suffix(".draft.npy"), make())
        draft.replace(path)
    return np.load(path)


def fit(
    net: nn.Module,
    batch_loss: Callable[[], Tensor],
    steps: int,
    rate: float = 5e-3,
    resume: tuple[str, Generator] | None = None,
) -> None:
    """`resume` names a checkpoint, and gives the generator that draws the batches."""
    net.to(memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(net.parameters(), rate, weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    parts: list[Any] = [net, optimiser, schedule]
    checkpoint, done = resume and _kept(f"{resume[0]}-{steps}.pt"), 0
    if resume and checkpoint and checkpoint.exists():
        done, resume[1].bit_generator.state, states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    started, losses = time.monotonic(), []
    for step in range(done + 1, steps + 1):
        loss = batch_loss()
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(net.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 250 == 0 or step == steps:
            elapsed = time.monotonic() - started
            print(f"step {step}/{steps}  loss {np.mean(losses[-250:]):.4f}  {elapsed:.0f} s", flush=True)
            if resume and checkpoint:
                draft = checkpoint.with_suffix(".draft")
                torch.save((step, resume[1].bit_generator.state, [part.state_dict() for part in parts]), draft)
                draft.replace(checkpoint)


def export(net: nn.Module, shape: tuple[int, ...], path: Path, any_size: bool = False) -> None:
    net.to(memory_format=torch.contiguous_format).eval()  # type: ignore[call-overload]
    axes = {"input": {2: "height", 3: "width"}} if any_size else None
    torch.onnx.export(net, (torch.zeros(1, *shape),), path, input_names=["input"], dynamic_axes=axes, dynamo=False)


def load_exported(net: nn.Module, path: Path) -> None:
    """The inverse of `export`. Normalisation stays folded into the convolutions, which also trains faster."""
    for block in list(net.modules()):
        if isinstance(block, nn.Sequential) and len(block) > 1 and isinstance(block[1], nn.BatchNorm2d):
            block[1] = nn.Identity()
    graph = onnx.load(path).graph
    stored = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    for node in (node for node in graph.node if node.op_type == "Conv"):
        # "/fine/fine.1/body/body.0/Conv" is the module "fine.1.body.0".
        parts = [part for part, after in pairwise(node.name.split("/")[1:]) if not after.startswith(f"{part}.")]
        layer = net.get_submodule(".".join(parts))
        layer.weight, layer.bias = (nn.Parameter(torch.tensor(stored[name])) for name in node.input[1:])


def retone(rng: Generator, image: Grey) -> Floats:
    """A stored picture under a fresh tone curve, ready for a network."""
    curve = np.clip(np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.25)) * rng.uniform(0.7, 1.15), 0, 1)
    return standardise((curve * 255).astype(np.uint8)[image])
