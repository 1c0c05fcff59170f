"""The training loop and ONNX export that every model shares."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from irisdesk.core.arrays import Floats, Grey
from irisdesk.runtime.networks import standardise


def forward(net: nn.Module, planes: Floats) -> Tensor:
    """Run a batch in bfloat16, which halves the time on CPUs that have it."""
    batch = torch.from_numpy(planes).contiguous(memory_format=torch.channels_last)
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
        return net(batch).float()


def fit(net: nn.Module, batch_loss: Callable[[], Tensor], steps: int, rate: float = 5e-3) -> None:
    net.to(memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(net.parameters(), rate, weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    started, losses = time.monotonic(), []
    for step in range(1, steps + 1):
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


def export(net: nn.Module, shape: tuple[int, int, int], path: Path, any_size: bool = False) -> None:
    net.to(memory_format=torch.contiguous_format).eval()  # type: ignore[call-overload]
    axes = {"input": {2: "height", 3: "width"}} if any_size else None
    torch.onnx.export(net, (torch.zeros(1, *shape),), path, input_names=["input"], dynamic_axes=axes, dynamo=False)


def retone(rng: Generator, image: Grey) -> Floats:
    """A stored picture under a fresh tone curve, ready for a network."""
    curve = np.clip(np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.25)) * rng.uniform(0.7, 1.15), 0, 1)
    return standardise((curve * 255).astype(np.uint8)[image])
