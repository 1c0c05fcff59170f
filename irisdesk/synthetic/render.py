"""Draws one eye, and says where each part of it is."""

from dataclasses import dataclass

import cv2
import numpy as np

from irisdesk.core.arrays import Floats
from irisdesk.synthetic import reflections
from irisdesk.synthetic.anatomy import LENS_RADII, LID_DISTANCES, Anatomy, ContactLens, Lid
from irisdesk.synthetic.hair import Strands, arcs, draw_strands, lash_image
from irisdesk.synthetic.scene import Lighting, Pose
from irisdesk.synthetic.texture import smooth_noise
from irisdesk.vision import cornea

_ANGLES = np.linspace(0, 2 * np.pi, 256, endpoint=False)
_RESTING_DILATION = 0.4
_RAYS = 32  # traced through the cornea, each way


@dataclass(frozen=True)
class Rendering:
    """The light that reaches the sensor, and the truth about it."""

    radiance: Floats  # about 0-1; reflections go past 1
    pupil: Floats  # outline as complex pixels, hidden parts included
    limbus: Floats
    opening: Floats  # pixels inside the lids' edges; negative on the skin
    clutter: Floats  # 0-1: how far hair, rims and reflections hide each pixel
    pattern: Floats  # the iris's own relative reflectance, with nothing in front of it


def render(eye: Anatomy, pose: Pose, light: Lighting, shape: tuple[int, int]) -> Rendering:
    u, v = _lid_frame(pose, shape)
    above = _lid_edge(eye, pose, u, upper=True) - v
    below = v - _lid_edge(eye, pose, u, upper=False)
    opening = -np.maximum(above, below) * np.float32(pose.radius)
    on_eyeball = np.clip(opening / max(1.0, 0.025 * pose.radius) + 0.5, 0, 1)

    eyeball = _tile(eye.sclera, u, v, 20) * eye.sclera_level
    eyeball *= 1 - np.minimum(u * u, 9) * np.float32(0.035)
    pattern = np.ones(shape, np.float32)
    _draw_iris(eyeball, pattern, eye, pose)
    if light.streaks:
        streaks = lash_image(np.random.default_rng([light.seed, 5]))
        paths = pose.to_pixels(streaks.paths + _on_lid(eye, pose, streaks.along, upper=True)[:, None])
        eyeball *= 1 + float(light.streaks) * draw_strands(streaks, paths, pose.radius, shape)
    skin = _tile(eye.skin, u, v, 45) * eye.skin_level
    radiance = skin + (eyeball - skin) * on_eyeball
    # Folds and shadows fade out at the corners of the eye.
    fade = np.clip(3.2 - 2.6 * np.abs(_along(eye, u)), 0, 1)
    radiance *= 1 + (_shading(eye.upper, above) * _shading(eye.lower, below) - 1) * fade

    tear_line = pose.to_pixels(_on_lid(eye, pose, np.linspace(-1, 1, 64), upper=False))
    shine = reflections.eyeball_reflections(pose, light, tear_line, shape) * on_eyeball
    clear = _between_hairs(eye, pose, light, shape)
    radiance = (radiance * _illumination(pose, light, u, v) + shine) * clear
    clear *= 1 - np.minimum(shine * 3, 1)
    if light.spectacles:
        cover, level = reflections.spectacle_rim(pose, light, shape)
        radiance += (level - radiance) * cover
        clear *= 1 - cover
    if light.glare:
        glare = reflections.glare(pose, light, shape)
        radiance += glare
        clear *= 1 - np.clip(glare * 2 - 0.3, 0, 1)

    pupil_centre, pupil_radii = _pupil(eye, pose)
    ring = np.exp(1j * _ANGLES)
    refracted = cornea.seen_aside(pupil_centre + pupil_radii * ring, pose.gaze, eye.recess)
    pupil, limbus = _project(eye, pose, refracted), _project(eye, pose, ring)
    return Rendering(radiance, pupil, limbus, opening, 1 - clear, pattern)


def _lid_frame(pose: Pose, shape: tuple[int, int]) -> tuple[Floats, Floats]:
    turn = np.exp(-1j * pose.roll) / pose.radius
    across = ((np.arange(shape[1]) - pose.centre.real) * turn + pose.gaze_shift).astype(np.complex64)
    down = (1j * (np.arange(shape[0]) - pose.centre.imag) * turn).astype(np.complex64)[:, None]
    return across.real + down.real, across.imag + down.imag


def _along(eye: Anatomy, u: Floats) -> Floats:
    left, right = (corner.real for corner in eye.corners)
    return (u - (left + right) / 2) * (2 / (right - left))


def _lid_edge(eye: Anatomy, pose: Pose, u: Floats, upper: bool) -> Floats:
    middle, half = (eye.corners[1] + eye.corners[0]) / 2, (eye.corners[1] - eye.corners[0]) / 2
    along = _along(eye, u)
    # The lower lid rises a little as the eye shuts; the upper one comes down to meet it.
    shut = 1 - pose.openness
    edge = eye.lower.arch(along) * (eye.lower.height * (1 - 0.35 * shut))
    if upper:
        edge = edge * shut - eye.upper.arch(along) * (eye.upper.height * pose.openness)
    return edge + along * half.imag + (middle.imag + 0.5 * pose.gaze_shift.imag)


def _on_lid(eye: Anatomy, pose: Pose, along: Floats, upper: bool) -> Floats:
    u = _between_corners(eye, along)
    return u + 1j * _lid_edge(eye, pose, u, upper)


def _between_corners(eye: Anatomy, along: Floats) -> Floats:
    return (eye.corners[0].real * (1 - along) + eye.corners[1].real * (1 + along)) / 2


def _shading(lid: Lid, distance: Floats) -> Floats:
    index = (distance - LID_DISTANCES[0]) / (LID_DISTANCES[1] - LID_DISTANCES[0])
    return lid.shading.take(index.astype(np.int32), mode="clip")


def _tile(tile: Floats, u: Floats, v: Floats, density: int) -> Floats:
    middle = len(tile) // 2
    x, y = u * density + middle, v * density + middle
    return cv2.remap(tile, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)


def _illumination(pose: Pose, light: Lighting, u: Floats, v: Floats) -> Floats:
    field = smooth_noise(np.random.default_rng([light.seed, 0]), (8, 8), (128, 128))
    return _tile(np.exp(field * light.unevenness), u, v, 7)


def _pupil(eye: Anatomy, pose: Pose) -> tuple[complex, Floats]:
    """Centre, and radius at each of `_ANGLES`, as the eye looks head on."""
    waves = np.exp(1j * np.outer(_ANGLES, np.arange(len(eye.pupil_harmonics)) + 2))
    centre = eye.pupil_offset * (1.4 - pose.dilation)
    return centre, pose.dilation * (1 + (waves @ eye.pupil_harmonics).real)


def _project(eye: Anatomy, pose: Pose, points: Floats) -> Floats:
    """From the plane of the iris to pixels."""
    direction = np.exp(1j * np.angle(pose.gaze))
    turned = (points.real + 1j * points.imag * eye.iris_aspect) / direction
    foreshortened = (turned.real * np.cos(abs(pose.gaze)) + 1j * turned.imag) * direction
    return pose.to_pixels(foreshortened + pose.gaze_shift)


def _draw_iris(eyeball: Floats, pattern: Floats, eye: Anatomy, pose: Pose) -> None:
    reach = 1.3 * pose.radius
    top, left = (max(0, int(place - reach)) for place in (pose.centre.imag, pose.centre.real))
    region = np.s_[top : max(0, int(pose.centre.imag + reach)), left : max(0, int(pose.centre.real + reach))]
    window = eyeball[region]
    if not window.size:
        return
    axes = _project(eye, pose, np.array([1, 1j])) - pose.centre
    to_plane = np.linalg.inv(np.array([axes.real, axes.imag])).astype(np.float32)
    across = np.arange(window.shape[1], dtype=np.float32) + np.float32(left - pose.centre.real)
    down = np.arange(window.shape[0], dtype=np.float32)[:, None] + np.float32(top - pose.centre.imag)
    x, y = (row[0] * across + row[1] * down for row in to_plane)

    centre, radii = _pupil(eye, pose)
    from_centre = cv2.magnitude(x, y)
    iris_x, iris_y = _through_cornea(eye, pose, x, y)
    from_pupil, angle = cv2.cartToPolar(iris_x - np.float32(centre.real), iris_y - np.float32(centre.imag))
    turns = angle / np.float32(2 * np.pi)
    past_pupil = from_pupil - radii.astype(np.float32).take((turns * len(radii)).astype(np.int32), mode="wrap")
    depth = np.clip(past_pupil / np.maximum(past_pupil + 1 - cv2.magnitude(iris_x, iris_y), 0.05), 0, 1)

    rows, columns = eye.pattern.shape

    def sample(polar: Floats, depth: Floats, turns: Floats) -> Floats:
        row = np.clip(depth, 0, 1) * (rows - 1)
        return cv2.remap(polar, turns * columns, row, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)

    strain = float(pose.dilation) - _RESTING_DILATION
    radial, angular = (sample(field, depth, turns) * strain for field in eye.stretch)
    pattern[region] = sample(eye.pattern, depth + radial, turns + angular / np.float32(2 * np.pi))
    iris = pattern[region] * eye.iris_level
    iris *= 1 - eye.limbal_ring * np.clip((from_centre - 0.72) * 4, 0, 1) ** 2
    pupil_edge = np.clip(past_pupil * min(float(pose.radius), 70) + 0.5, 0, 1)
    iris = eye.pupil_level + (iris - eye.pupil_level) * pupil_edge
    # The limbus is softest at the top and bottom, where the sclera overlaps the cornea.
    softness = (eye.limbus_softness * (1 + 0.6 * np.minimum(y * y, 1)) + 0.5 / float(pose.radius)) * 2
    blend = np.clip((1 - from_centre) / softness + 0.5, 0, 1)
    window += (iris - window) * (blend * blend * (3 - 2 * blend))
    if eye.lens:
        _draw_lens(window, eye.lens, x, y)


def _through_cornea(eye: Anatomy, pose: Pose, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """The part of the iris that each pixel shows. The displacement is smooth, so a few rays serve."""
    aimed = cv2.resize(x, (_RAYS, _RAYS)) + 1j * cv2.resize(y, (_RAYS, _RAYS))
    aimed /= np.maximum(abs(aimed), 1)
    moved = (cornea.seen_head_on(aimed, pose.gaze, eye.recess) - aimed).astype(np.complex64)
    return x + cv2.resize(moved.real, x.shape[::-1]), y + cv2.resize(moved.imag, x.shape[::-1])


def _draw_lens(window: Floats, lens: ContactLens, x: Floats, y: Floats) -> None:
    radius, angle = cv2.cartToPolar(x - np.float32(lens.offset.real), y - np.float32(lens.offset.imag))
    row = np.clip((radius - LENS_RADII[0]) / (LENS_RADII[1] - LENS_RADII[0]), 0, len(LENS_RADII) - 1)
    ink, tone, edge = (
        cv2.remap(plane, angle * (plane.shape[1] / (2 * np.pi)), row, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)
        for plane in (lens.ink, lens.tone, lens.edge)
    )
    window += (tone - window) * ink
    window *= edge


def _between_hairs(eye: Anatomy, pose: Pose, light: Lighting, shape: tuple[int, int]) -> Floats:
    """The share of each pixel that no hair covers."""
    layers = [
        (eye.upper.lashes, _on_lid(eye, pose, eye.upper.lashes.along, upper=True)),
        (eye.lower.lashes, _on_lid(eye, pose, eye.lower.lashes.along, upper=False)),
        (eye.brow, _between_corners(eye, eye.brow.along)),
    ]
    if count := light.stray_hairs:
        rng = np.random.default_rng([light.seed, 4])
        paths = arcs(rng.normal(np.pi / 2, 0.3, count), rng.normal(0, 0.5, count), rng.uniform(3, 7, count))
        hairs = Strands(rng.normal(0, 1.5, count), paths, 0.025, rng.uniform(0.4, 0.9), rng.uniform(0.005, 0.04))
        layers.append((hairs, hairs.along - 4j))
    clear = np.ones(shape, np.float32)
    for strands, roots in layers:
        clear *= 1 - draw_strands(strands, pose.to_pixels(strands.paths + roots[:, None]), pose.radius, shape)
    return clear
