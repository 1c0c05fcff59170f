"""The surroundings that make an eye a left or a right one, laid over an eye that has no side.

Lengths are in iris radii. `outward` is 1 where the temple lies on the picture's right, as a left eye's does, and -1
where it lies on the left. `temporal` runs along the lids, from -1 at the inner corner to 1 at the outer.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats, Grey
from irisdesk.core.eyes import Eye
from irisdesk.synthetic.anatomy import Anatomy, Lid
from irisdesk.synthetic.hair import Strands, arcs, draw_strands
from irisdesk.synthetic.people import VGA, Person
from irisdesk.synthetic.render import render
from irisdesk.synthetic.scene import Lighting, Pose
from irisdesk.synthetic.sensor import Sensor
from irisdesk.synthetic.texture import log_uniform


@dataclass(frozen=True)
class _SidedLid(Lid):
    outward: int
    pinch: float  # narrows the opening into the tear lake; negative rounds it, as an epicanthal fold does
    blunt: float  # rounds the outer corner, where the lids wrap around the eyeball

    def arch(self, along: Floats) -> Floats:
        temporal = along * self.outward
        return super().arch(along) * (
            1 - self.pinch * _band(temporal + 0.9, 0.3) + self.blunt * _band(temporal - 1, 0.25)
        )


def render_sided(
    eye: Anatomy, side: Eye, rng: Generator, pose: Pose, light: Lighting, shape: tuple[int, int]
) -> Floats:
    """The radiance of `eye`'s iris between the lids of a true `side`, whose shape is drawn from `rng`."""
    outward = 1 if side is Eye.LEFT else -1
    inner = complex(-outward * rng.uniform(1.9, 3.1), rng.uniform(0.1, 0.95))
    outer = complex(outward * rng.uniform(1.6, 2.6), rng.uniform(-0.1, 0.6))
    level, folded = (inner.imag + outer.imag) / 2, rng.random() < 0.5
    upper = _SidedLid(
        height=level + rng.uniform(0.45, 1.15),
        skew=outward * rng.uniform(-0.3, 0.2),
        roundness=rng.uniform(-0.2, 0.35),
        shading=eye.upper.shading ** rng.uniform(0.2, 0.9),
        lashes=_lashes(rng, outward, upper=True),
        outward=outward,
        pinch=rng.uniform(-0.6, 0.1) if folded else rng.uniform(-0.1, 0.5),
        blunt=1.2 * rng.random() ** 2,
    )
    lower = _SidedLid(
        height=max(0.25, rng.uniform(0.75, 1.2) - level),
        skew=outward * rng.uniform(-0.1, 0.45),
        roundness=rng.uniform(-0.25, 0.3),
        shading=eye.lower.shading ** rng.uniform(0.2, 0.9),
        lashes=_lashes(rng, outward, upper=False),
        outward=outward,
        pinch=rng.uniform(-0.3, 0.8),
        blunt=1.2 * rng.random() ** 2,
    )
    corners = (inner, outer) if outward > 0 else (outer, inner)
    pupil = eye.pupil_offset - 0.025 * outward
    sided = replace(eye, pupil_offset=pupil, corners=corners, upper=upper, lower=lower, brow=_brow(rng, outward))
    scene = render(sided, pose, light, shape)
    drop = 0.5j * pose.gaze_shift.imag  # the lids follow the gaze
    face = _Face(pose, outward, inner + drop, outer + drop, scene.opening / np.float32(pose.radius))
    return scene.radiance * face.lids(rng) * face.folds(rng, folded) * face.nose(rng) + face.sparkle(rng)


def photograph_sided(person: int, eye: Eye = Eye.LEFT, take: int = 0) -> Grey:
    """A still that matches `photograph`'s of the same eye, and whose side can be told from its corners and lashes."""
    rng = np.random.default_rng([person, eye is Eye.LEFT, take])
    centre = complex(VGA[1] / 2, VGA[0] / 2) + complex(*rng.normal(0, 8, 2))
    pose = Pose(centre, rng.uniform(100, 108), rng.normal(0, 0.04), dilation=rng.uniform(0.33, 0.46), openness=1.15)
    # Both eyes draw the same shape, so that one mirrors the other.
    shape = np.random.default_rng([person, 2])
    return Sensor().expose(render_sided(Person(person).anatomy(eye), eye, shape, pose, Lighting(seed=take), VGA), rng)


def _band(distance: Floats, width: float) -> Floats:
    return np.exp(-np.minimum((distance / width) ** 2, 30))


def _lashes(rng: Generator, outward: int, upper: bool) -> Strands:
    """None grow by the tear lake. They get longer and denser towards the temple, and sweep that way."""
    count = int(log_uniform(rng, 40, 200) if upper else log_uniform(rng, 10, 70))
    first, last = (rng.uniform(-0.85, -0.5), 1.02) if upper else (rng.uniform(-0.65, -0.25), rng.uniform(0.75, 1))
    temporal = first + (last - first) * rng.random(count) ** rng.uniform(0.65, 1)
    lean = temporal * rng.uniform(0.4, 1.2) + rng.normal(0.2, 0.22) + rng.normal(0, rng.uniform(0.08, 0.35), count)
    lean -= (temporal * rng.uniform(6, 18) % 1 - 0.5) * rng.uniform(0, 0.8)
    downward = -1 if upper and rng.random() < 0.3 else 1
    curl = rng.normal(0, 0.35, count) - downward * lean * rng.uniform(-0.3, 0.9)
    if downward < 0:
        lean, curl = lean * rng.uniform(1, 1.8), curl - lean * rng.uniform(-1, 1)
    length = rng.uniform(0.2, 0.8 if upper else 0.5) * rng.uniform(0.4, 1.15, count)
    length *= 1 + rng.uniform(0.1, 0.65) * np.minimum(temporal, 0.6)
    margin = -rng.uniform(0, 0.16) if upper else rng.uniform(0.08, 0.3)
    paths = arcs(downward * (np.pi / 2 - lean), curl, length) + 1j * (margin + rng.normal(0, 0.03, (count, 1)))
    opacity = rng.uniform(0.4, 0.95) if upper else rng.uniform(0.25, 0.85)
    return Strands(outward * temporal, _facing(paths, outward), log_uniform(rng, 0.015, 0.04), opacity, 0.008)


def _brow(rng: Generator, outward: int) -> Strands:
    """Its hairs lie towards the temple, and its tail comes down on that side."""
    count = int(log_uniform(rng, 20, 250))
    temporal = rng.uniform(-1.2, 1.6, count)
    height = rng.normal(rng.uniform(2.1, 4), 0.25, count) - rng.uniform(0.1, 0.5) * (temporal - rng.normal(0, 0.3)) ** 2
    heading = rng.normal(-0.3, 0.3) + 0.5 * temporal + rng.normal(0, 0.25, count)
    paths = arcs(heading, rng.normal(0.2, 0.3, count), rng.uniform(0.3, 1, count)) - 1j * height[:, None]
    return Strands(
        outward * temporal, _facing(paths, outward), log_uniform(rng, 0.012, 0.04), rng.uniform(0.3, 0.9), 0.02
    )


def _facing(paths: Floats, outward: int) -> Floats:
    return outward * paths.real + 1j * paths.imag


class _Face:
    """Shading that the renderer lacks, as factors on its radiance."""

    def __init__(self, pose: Pose, outward: int, inner: complex, outer: complex, depth: Floats) -> None:
        self.pose, self.outward, self.inner, self.outer, self.depth = pose, outward, inner, outer, depth
        origin, unit = pose.to_pixels(np.array([0, 1]))
        pixels = np.arange(depth.shape[1]) + 1j * np.arange(len(depth))[:, None]
        points = ((pixels - origin) / (unit - origin) - inner).astype(np.complex64)
        self.x, self.y = outward * points.real, points.imag  # from the inner corner, x towards the temple
        share = self.x / abs(outer.real - inner.real)
        self.temporal = 2 * share - 1
        self.above = np.clip(0.5 + 5 * (share * (outer - inner).imag - self.y), 0, 1)
        self.eyeball = np.clip(depth * 25 + 0.5, 0, 1)

    def lids(self, rng: Generator) -> Floats:
        """The lash line, the crease, the outer corner's shadow, and the caruncle and plica in the tear lake."""
        within = np.clip(5 * (1.15 - np.abs(self.temporal)), 0, 1)
        lashed = np.clip((self.temporal - rng.uniform(-1.1, -0.6)) / rng.uniform(0.3, 1.6), 0, 1)
        line = _band(self.depth + rng.uniform(-0.03, 0.06), log_uniform(rng, 0.04, 0.16))
        shade = 1 - rng.uniform(0, 0.75) * line * self.above * lashed * within
        crease = self.depth + rng.uniform(0.15, 0.7) * (1 + rng.uniform(-0.1, 0.6) * self.temporal)
        shade *= 1 - 0.4 * rng.random() ** 2 * _band(crease, log_uniform(rng, 0.03, 0.12)) * self.above * within
        rim = _band(self.depth, rng.uniform(0.025, 0.06)) * _band(self.x, rng.uniform(0.6, 2))
        shade *= 1 - rng.uniform(0, 0.4) * rim * np.clip(self.x * 8 + 1, 0, 1)
        # The lids' wet margins show as a pale rim, widest at the outer corner.
        width = rng.uniform(0.04, 0.12)
        margin = _band(self.depth + width, width) * _band(self.temporal - 1, rng.uniform(0.2, 1)) * within
        shade *= 1 + rng.uniform(0, 0.35) * margin * (1 - rng.random() * self.above)
        if rng.random() < 0.12:  # eyeliner, which stops short of the tear lake
            liner = _band(self.depth + 0.1, rng.uniform(0.08, 0.18)) * np.clip(
                (self.x - rng.uniform(0.1, 0.7)) * 3, 0, 1
            )
            shade *= 1 - rng.uniform(0.4, 0.85) * liner * within * np.maximum(self.above, rng.random() * lashed)
        lake = rng.uniform(0.25, 0.8)
        across = self.x + rng.uniform(0, 0.8) * self.y**2
        eyeball = 1 - rng.uniform(-0.1, 0.6) * _band(self.temporal - rng.uniform(0.75, 1), rng.uniform(0.1, 0.5))
        eyeball *= 1 - rng.uniform(-0.05, 0.35) * _band(across - lake - rng.uniform(0, 0.3), rng.uniform(0.08, 0.45))
        eyeball *= 1 + rng.uniform(-0.45, 0.8) * rng.random() ** 0.5 * np.clip(
            (lake - across) * rng.uniform(3, 10), 0, 1
        )
        eyeball *= 1 - 0.5 * rng.random() ** 2 * _band(self.x, log_uniform(rng, 0.15, 1.2))
        return shade * (1 + (eyeball - 1) * self.eyeball)

    def folds(self, rng: Generator, epicanthal: bool) -> Floats:
        """The upper lid overhangs the outer corner, and an epicanthal fold runs on down past the inner one."""
        tail = arcs(rng.uniform(0.1, 1.1, 1), rng.normal(0, 0.3, 1), rng.uniform(0.4, 1.2, 1))
        shade = 1 - self._lines(rng, tail - tail[0, 2], self.outer, 0.6 * rng.random() ** 1.5)
        if epicanthal:
            fold = arcs(rng.uniform(2, 2.6, 1), rng.uniform(-1.5, -0.2, 1), rng.uniform(0.4, 1.2, 1))
            shade *= 1 - self._lines(rng, fold - fold[0, 3], self.inner, 0.45 * rng.random())
        count = int(rng.integers(1, 4))
        trough = arcs(rng.uniform(0.5, 1.1, count), rng.uniform(-0.9, -0.3, count), rng.uniform(1, 2.5, count))
        return shade * (1 - self._lines(rng, trough + rng.uniform(0.15, 0.6, (count, 1)) * 1j, self.inner, 0.1))

    def nose(self, rng: Generator) -> Floats:
        """The hollow beside the nose, and the face turning away. The lamp decides if each is light or dark."""
        socket = self.x + rng.uniform(0.2, 0.9) - rng.uniform(0.05, 0.35) * (self.y + 0.3) ** 2
        shade = rng.normal(-0.06, 0.14) * _band(socket, rng.uniform(0.25, 0.7))
        shade += rng.normal(0.04, 0.1) * _band(self.x + 0.2, 0.3) * _band(self.y, 0.3)
        shade += rng.normal(-0.04, 0.15) * _band(self.temporal - 1.4, 0.6)
        return np.exp(shade * (1 - self.eyeball))

    def sparkle(self, rng: Generator) -> Floats:
        """Tears gather in the inner corner."""
        shine = np.zeros_like(self.depth)
        for _ in range(rng.integers(-1, 6)):
            x, size = rng.uniform(0.12, 1), rng.uniform(0.02, 0.055)
            spot = _band(self.x - x, size) * _band(self.y - rng.normal(-0.05, 0.2) * x, size)
            shine += rng.uniform(0.1, 0.9) * spot
        if rng.random() < 0.25:  # and now and then in the outer one
            spot = _band(self.temporal - rng.uniform(0.85, 1), 0.015) * _band(self.depth, 0.05) * (1 - self.above)
            shine += rng.uniform(0.1, 0.7) * spot
        return shine * self.eyeball

    def _lines(self, rng: Generator, paths: Floats, root: complex, opacity: float) -> Floats:
        strands = Strands(np.zeros(len(paths)), paths, rng.uniform(0.04, 0.12), opacity, log_uniform(rng, 0.02, 0.08))
        pixels = self.pose.to_pixels(_facing(paths, self.outward) + root)
        return draw_strands(strands, pixels, self.pose.radius, (len(self.depth), self.depth.shape[1]))
