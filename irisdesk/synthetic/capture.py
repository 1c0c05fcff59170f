"""Any camera, and whatever befalls its pictures afterwards. Real eyes and fakes all pass through the same ones."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from irisdesk.core.arrays import Floats, Grey
from irisdesk.synthetic.sensor import Sensor, metered_gain
from irisdesk.synthetic.texture import axes, grain, grid, log_uniform, ramp, smooth_noise, sometimes


@dataclass(frozen=True)
class Specimen:
    """Light or grey levels, with the outlines of what is or could pass for a pupil and a limbus."""

    pixels: Floats
    pupil: Floats  # complex pixels
    limbus: Floats

    @property
    def centre(self) -> complex:
        return complex(self.limbus.mean())

    @property
    def radius(self) -> float:
        return float(np.abs(self.limbus - self.centre).mean())

    def distances(self) -> Floats:
        """Of every pixel from the centre, in radii."""
        x, y = axes(self.pixels)
        return np.hypot(x - self.centre.real, y - self.centre.imag) / self.radius

    def resized(self, across: float, down: float, interpolation: int = cv2.INTER_AREA) -> "Specimen":
        pupil, limbus = (
            (line.real + 0.5) * across - 0.5 + 1j * ((line.imag + 0.5) * down - 0.5)
            for line in (self.pupil, self.limbus)
        )
        return Specimen(cv2.resize(self.pixels, None, fx=across, fy=down, interpolation=interpolation), pupil, limbus)


def any_sensor(rng: Generator, radius: float) -> Sensor:
    sensor = Sensor.random(rng, radius)
    return replace(
        sensor,
        gain=sensor.gain * (1 + sometimes(rng, 0.15, rng.uniform(0, 0.6))),
        black=sensor.black - sometimes(rng, 0.12, rng.uniform(0, 0.2)),
        noise=log_uniform(rng, 0.3, 5),
        sharpening=sensor.sharpening * rng.uniform(0.3, 1.2),
    )


def captured(rng: Generator, scene: Specimen, sensor: Sensor, close_up: bool = False) -> Specimen:
    """The picture that ends up in a file. A `close_up` may be seen through a round aperture."""
    light = scene.pixels * metered_gain(scene.pixels[::4, ::4])
    if close_up:
        light = light * rng.uniform(0.35, 1) * ramp(-scene.distances(), -rng.uniform(1.12, 1.5), 0.03)
    if rng.random() < 0.06:  # a dirty window
        light = light * (1 + grain(rng, light.shape, rng.uniform(2, 6)) * log_uniform(rng, 0.01, 0.08))
    image = replace(sensor, jpeg_quality=None).expose(light, rng).astype(np.float32)
    image = _electronics(rng, image)
    if rng.random() < 0.03:  # some databases paint over the glints in the pupil
        outline = np.rint(np.stack([scene.pupil.real, scene.pupil.imag], 1)).astype(np.int32)
        cv2.fillPoly(image, [outline], float(np.percentile(image[::4, ::4], 2)) * rng.uniform(0.5, 1.1))
    if rng.random() < 0.3:  # haze, or a narrow range of levels
        black, white = sometimes(rng, 0.85, rng.uniform(15, 100)), 255 - sometimes(rng, 0.3, rng.uniform(0, 60))
        image = black + np.clip(image, 0, 255) * ((white - black) / 255)
    shot = _framed(rng, replace(scene, pixels=np.clip(image + 0.5, 0, 255).astype(np.uint8)))
    if rng.random() < 0.1:  # more pixels than the optics can fill
        scale = rng.uniform(1.4, 2.8 if scene.radius < 130 else 1.6)
        shot = shot.resized(scale, scale, cv2.INTER_CUBIC)
        sensor = replace(sensor, jpeg_quality=int(rng.uniform(40, 98)))
    if sensor.jpeg_quality:
        shot = _compressed(shot, sensor.jpeg_quality)
    if rng.random() < 0.02:  # one field of an interlaced frame
        return shot.resized(1, 0.5, cv2.INTER_NEAREST)
    if rng.random() < 0.12:
        scale = log_uniform(rng, 0.7, 2 if shot.radius < 100 else 1.1)
        return shot.resized(scale, scale, int(rng.choice([cv2.INTER_LINEAR, cv2.INTER_CUBIC])))
    return shot


def filmed_close(rng: Generator, shot: Specimen) -> Specimen:
    """As a cheap video camera held right up to the eye shows it: large, cut off, washed out and compressed."""
    reach = rng.uniform([1, 0.75, 1, 0.75], [1.5, 1.2, 1.5, 1.2]) * shot.radius
    shot = _cropped(shot, reach)
    scale = max(1, rng.uniform(110, 300) / shot.radius) if shot.radius > 60 else 1
    shot = shot.resized(scale, scale, cv2.INTER_CUBIC)
    darkest = float(np.percentile(shot.pixels[::4, ::4], 2))
    black = max(0, sometimes(rng, 0.7, rng.uniform(35, 100)) - darkest)
    levels = black + shot.pixels * np.float32((255 - black) / 255 * rng.uniform(0.75, 1.1))
    levels += grain(rng, levels.shape, rng.uniform(0.4, 1.5)) * log_uniform(rng, 0.2, 2)
    return _compressed(replace(shot, pixels=np.clip(levels, 0, 255).astype(np.uint8)), int(rng.uniform(50, 98)))


def _compressed(shot: Specimen, quality: int) -> Specimen:
    encoded = cv2.imencode(".jpg", shot.pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return replace(shot, pixels=np.asarray(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE)))


def _electronics(rng: Generator, image: Floats) -> Floats:
    """What is added after the lens. It is as strong in the pupil as elsewhere, or sharp to the pixel."""
    x, y = axes(image)
    if rng.random() < 0.2:  # high gain, smeared along the rows by an analogue link or all round by compression
        white = rng.standard_normal(image.shape, np.float32)
        noise = cv2.GaussianBlur(white, (0, 0), rng.uniform(0.3, 1.3), sigmaY=rng.uniform(0.3, 0.8))
        image = image + noise * (log_uniform(rng, 1, 22) / noise.std()) * (np.maximum(image, 20) / 128) ** sometimes(
            rng, 0.5, 0.5
        )
    if rng.random() < 0.2:
        image = image + rng.standard_normal(x.shape, np.float32) * log_uniform(rng, 0.2, 2)
    if rng.random() < 0.15:
        image = image + rng.standard_normal(y.shape, np.float32) * log_uniform(rng, 0.2, 2)
    if rng.random() < 0.25:  # readout channels and colour filters that differ in gain
        period = rng.choice([2, 2, 4, 8])
        pattern = (
            rng.normal(size=(period, period)) * rng.random() + rng.normal(size=period) + rng.normal(size=(period, 1))
        )
        tiled = np.tile(pattern.astype(np.float32), (len(y) // period + 1, len(x) // period + 1))[: len(y), : len(x)]
        image = image + tiled * log_uniform(rng, 0.15, 1.5) * (image / 128 if rng.random() < 0.5 else 1)
    if rng.random() < 0.12:
        image = image + grid(x, y, log_uniform(rng, 2, 12), rng.uniform(0, np.pi)) * log_uniform(rng, 0.2, 1.2)
    if rng.random() < 0.12:  # hum
        angle = rng.choice([0, np.pi / 2, np.pi / 2, rng.uniform(0, np.pi)])
        hum = np.cos(
            (x * float(np.cos(angle)) + y * float(np.sin(angle))) * (2 * np.pi / log_uniform(rng, 2, 30)) + 0.3
        )
        image = image + (np.sign(hum) if rng.random() < 0.3 else hum) * log_uniform(rng, 0.5, 30)
    if rng.random() < 0.1:  # noise reduction
        image = cv2.medianBlur(image.astype(np.float32), 3)
    if rng.random() < 0.1:
        image = image + np.maximum(smooth_noise(rng, (4, 4), (len(y), len(x))), 0) * rng.uniform(0, 25)  # flare
    return image.astype(np.float32)


def _framed(rng: Generator, shot: Specimen) -> Specimen:
    """The frame may end close to the iris, or cut it. A crop may have been padded out again."""
    if rng.random() < 0.55:
        return shot
    reach = rng.uniform([1.1, 0.8, 1.1, 0.8], [2, 1.6, 2, 1.6]) * shot.radius
    if rng.random() < 0.2:  # the iris fills the frame
        reach = rng.uniform([1, 0.75, 1, 0.75], [1.4, 1.1, 1.4, 1.1]) * shot.radius
    elif rng.random() < 0.25:
        reach[rng.choice([0, 0, 1, 2, 2, 3])] = rng.uniform(0.1, 1) * shot.radius
    return _cropped(shot, reach, int(rng.choice([0, 0, 128])) if rng.random() < 0.12 else None)


def _cropped(shot: Specimen, reach: Floats, padding: int | None = None) -> Specimen:
    """`reach` is from the centre to the left, top, right and bottom."""
    x, y = shot.centre.real, shot.centre.imag
    left, top = max(0, int(x - reach[0])), max(0, int(y - reach[1]))
    window = np.s_[top : int(y + reach[3]), left : int(x + reach[2])]
    if padding is not None:
        padded: Grey = np.full_like(shot.pixels, padding)
        padded[window] = shot.pixels[window]
        return replace(shot, pixels=padded)
    return Specimen(shot.pixels[window].copy(), shot.pupil - complex(left, top), shot.limbus - complex(left, top))
