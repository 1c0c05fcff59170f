import numpy as np

from irisdesk import analyse
from irisdesk.recognition.views import read_views, unlikeness
from tests.support.eyes import seen


def test_the_padding_of_a_record_is_no_part_of_the_scene():
    iris = seen().segmentation.iris
    rows, columns = (slice(round(at - 1.2 * iris.radius), round(at + 1.2 * iris.radius)) for at in (iris.y, iris.x))
    tight = seen().image[rows, columns]
    scenes = (read_views(analyse(image).template.views)["thumbnail"] for image in (tight, np.pad(tight, 80)))
    assert unlikeness(*scenes)[0] < 0.02
