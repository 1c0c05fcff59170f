"""Simulated pictures and made-up templates that the tests share."""

from functools import cache

import numpy as np

from irisdesk import Eye, Template, analyse
from irisdesk.liveness import Liveness, State
from irisdesk.recognition.template import COLUMNS, FILTERS, RINGS
from irisdesk.station.frames import AnalysedFrame
from irisdesk.synthetic import photograph
from irisdesk.synthetic.periocular import photograph_sided

PASSPHRASE = "correct horse's battery"
LEFT, RIGHT = Eye.LEFT, Eye.RIGHT
LIVE = Liveness(State.LIVE)
SHAPE = (RINGS, FILTERS, COLUMNS)


@cache
def photo(person=1, eye=LEFT, take=0, **pose):
    pixels = photograph(person, eye, take, **pose)
    pixels.flags.writeable = False
    return pixels


@cache
def sided_photo(person=1, eye=LEFT, take=0):
    """Unlike `photo`'s, its shape shows which eye it is."""
    pixels = photograph_sided(person, eye, take)
    pixels.flags.writeable = False
    return pixels


def seen(person=1, eye=LEFT, take=0, **pose):
    return _analysed(person, eye, take, **pose)


@cache
def _analysed(person, eye, take, **pose):
    return analyse(photo(person, eye, take, **pose))


def both_eyes(person, take=0):
    """As a camera facing the person sees them."""
    return np.hstack([photo(person, RIGHT, take), np.full((480, 400), 160, np.uint8), photo(person, LEFT, take)])


def random_template(seed, visible=1.0):
    rng = np.random.default_rng(seed)
    shown = np.broadcast_to(np.arange(COLUMNS) < visible * COLUMNS, SHAPE)
    return Template.from_planes(rng.random(SHAPE) < 0.5, rng.random(SHAPE) < 0.75, shown)


def noisy(template, flips, shift=0, seed=0):
    """The template with a share of its bits flipped, turned counter-clockwise by `shift` columns."""
    positive, stable, visible = template.planes()
    planes = positive ^ (np.random.default_rng([seed, 1]).random(SHAPE) < flips), stable, visible
    return Template.from_planes(*(np.roll(plane, -shift, axis=2) for plane in planes))


def frame_of(eyes, time, liveness=LIVE):
    return AnalysedFrame(eyes, time, liveness={eye.eye: liveness for eye in eyes})


class Presenter:
    """Shows frames to a workflow on a clock of its own."""

    def __init__(self, workflow, step_s=0.16):
        self.workflow, self.step_s, self.now = workflow, step_s, 0.0
        self.liveness = LIVE

    def show(self, person, eye=LEFT, takes=range(3), **pose):
        for take in takes:
            self.now += self.step_s
            self.workflow.see(frame_of([seen(person, eye, take, **pose)], self.now, self.liveness))
        return self.workflow.state

    def wait(self, seconds):
        self.workflow.wait(self.now)
        self.now += seconds
        self.workflow.wait(self.now)
        return self.workflow.state


SMALL = {"shape": (160, 200), "radius": 62, "centre": 100 + 80j}


def small(person=1, eye=LEFT, take=0):
    """Quick to store, and still usable."""
    return seen(person, eye, take, **SMALL)
