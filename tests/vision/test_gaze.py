import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from irisdesk import Risk, analyse, compare
from irisdesk.synthetic import Lighting, Person, Pose, render
from irisdesk.vision import Contour
from irisdesk.vision.contour import directions
from irisdesk.vision.cornea import seen_aside, seen_head_on
from irisdesk.vision.resample import Patch
from irisdesk.vision.unwrap import COLUMNS, ROWS, Sheet
from tests.support.eyes import LEFT, photo, seen

POINTS = np.array([[0.2], [0.5], [0.75]]) * directions(12)


@given(st.floats(0, 0.7), st.floats(0, 7))
def test_refraction_can_be_undone(angle, heading):
    gaze = angle * np.exp(1j * heading)
    assert abs(seen_head_on(seen_aside(POINTS, gaze), gaze) - POINTS).max() < 0.003


def test_the_cornea_shifts_the_pupil_towards_the_gaze_and_widens_it():
    assert seen_aside(POINTS, 0j) == pytest.approx(POINTS, abs=1e-3)
    near, far = seen_aside(np.array([-0.4j, 0.4j]), 0.7j).imag
    assert near + far > 0.05
    # Measured on real eyes, the pupil narrows about as the cosine of the angle over 1.12.
    assert (far - near) / 0.8 * np.cos(0.7) == pytest.approx(np.cos(0.7 / 1.12), abs=0.03)


def truly_unwrapped(gaze):
    """The rendered pattern on the sheet between the rendered outlines."""
    eye = render(Person(1).anatomy(LEFT), Pose(120 + 120j, 100, gaze=gaze), Lighting(), (240, 240))
    outlines = []
    for points in (eye.pupil - eye.pupil.mean(), eye.pupil.mean()), (eye.limbus - eye.limbus.mean(), eye.limbus.mean()):
        radii = np.interp(np.angle(directions(96)), np.angle(points[0]), abs(points[0]), period=2 * np.pi)
        outlines.append(Contour.fit(complex(points[1]), radii, np.ones(96), 2, 5))
    sheet = Sheet.between(*outlines)
    pattern = Patch(np.log(eye.pattern), -0.5 - 0.5j, 1).sample(sheet.points())[4:48]
    return sheet, (pattern - pattern.mean(axis=1, keepdims=True)).ravel()


@pytest.mark.parametrize("gaze", [0.6 + 0j, -0.6j, -0.4 + 0.4j])
def test_an_eye_that_looks_aside_unwraps_as_it_does_head_on(gaze):
    sheet, pattern = truly_unwrapped(gaze)
    assert np.corrcoef(pattern, truly_unwrapped(0j)[1])[0, 1] > 0.55
    rows = np.broadcast_to(np.arange(ROWS, dtype=np.float32)[:, None], (ROWS, COLUMNS)).copy()
    assert abs(sheet.drape(rows, sheet.points()) - rows).max() < 0.3


@pytest.mark.parametrize("pose", [{"gaze": 0.7 + 0j}, {"gaze": -0.5 + 0j, "centre": 50 + 240j}], ids=str)
def test_a_far_glance_matches_among_a_million_eyes_even_at_the_edge_of_the_frame(pose):
    template = analyse(photo(**pose)).template
    assert compare(template, seen(take=1).template, Risk(1e-9)).match
    assert not compare(template, seen(2).template).match
