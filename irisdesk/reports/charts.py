"""Charts as plain numbers, which the report templates turn into inline SVG and the window into plots."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from irisdesk.core.arrays import Floats

WIDTH, HEIGHT = 460, 220


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float
    ticks: Sequence[tuple[float, str]]
    logarithmic: bool = False

    @classmethod
    def linear(cls, title: str, low: float, high: float, steps: int = 5) -> "Axis":
        return cls(title, low, high, [(tick, f"{tick:.3g}") for tick in np.linspace(low, high, steps + 1)])

    @classmethod
    def rounded(cls, title: str, low: float, high: float, percent: bool = False) -> "Axis":
        """At least from `low` to `high`, with about five ticks at round numbers."""
        rough = max(high - low, 1e-3) / 6
        step = next(size for size in np.array([1, 2, 5, 10]) * 10 ** np.floor(np.log10(rough)) if size >= rough)
        first = np.floor(low / step + 1e-9)
        ticks = np.arange(first, max(np.ceil(high / step - 1e-9), first + 1) + 1) * step
        return cls(title, ticks[0], ticks[-1], [(at, f"{100 * at:.4g}%" if percent else f"{at:.4g}") for at in ticks])

    @classmethod
    def rate(cls, title: str, trials: int) -> "Axis":
        """From 100% down to the decade of one event in `trials`."""
        decades = max(1, int(np.ceil(np.log10(max(trials, 1)))))
        ticks = [
            (10.0**-power, np.format_float_positional(10.0 ** (2 - power), 8, trim="-") + "%")
            for power in range(decades + 1)
        ]
        return cls(title, 10.0**-decades, 1, ticks, logarithmic=True)

    def share(self, values: Floats | float) -> Floats:
        """How far along the axis values lie, from 0 to 1."""
        scale = np.log if self.logarithmic else np.asarray
        return (scale(np.clip(values, self.low, self.high)) - scale(self.low)) / (scale(self.high) - scale(self.low))


@dataclass
class Chart:
    title: str
    x: Axis
    y: Axis
    series: list[tuple[str, str, str]] = field(default_factory=list)  # label, CSS class, SVG points
    marks: list[tuple[str, float]] = field(default_factory=list)  # label and x of upright lines
    curves: list[tuple[str, str, Floats]] = field(default_factory=list)  # the series as shares of each axis

    def line(self, label: str, style: str, x: Floats, y: Floats) -> None:
        points = np.round(np.stack([self.x.share(x) * WIDTH, (1 - self.y.share(y)) * HEIGHT], axis=1), 1)
        distinct = points[np.append(True, np.diff(points, axis=0).any(axis=1))]
        self.curves.append((label, style, np.stack([distinct[:, 0] / WIDTH, 1 - distinct[:, 1] / HEIGHT])))
        self.series.append((label, style, " ".join(f"{across},{down}" for across, down in distinct)))

    def histogram(self, label: str, style: str, edges: Floats, heights: Floats) -> None:
        self.line(label, f"{style} area", np.repeat(edges, 2), np.pad(np.repeat(heights, 2), 1))

    def mark(self, label: str, x: float) -> None:
        self.marks.append((label, float(self.x.share(x)) * WIDTH))
