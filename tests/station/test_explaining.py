import stat

import numpy as np
import pytest

from irisdesk import Risk, compare
from irisdesk.core.errors import InputError, RoleError
from irisdesk.gallery import Action
from irisdesk.recognition.rotations import distance_by_rotation
from irisdesk.station.explaining import Explainer, Explanation, Withheld, errors_at
from irisdesk.station.recognition import Outcome, RecognitionWorkflow
from tests.support.eyes import LEFT, PASSPHRASE, Presenter, noisy, random_template, seen


def exports(gallery):
    return [(one.subject, one.facts["format"]) for one in gallery.log.entries() if one.action is Action.EXPORT]


@pytest.fixture
def show(gallery):
    """Shows a person to a gallery of persons 1 and 2, and returns the verdict."""
    gallery.enroll("A", LEFT, seen(1, take=5)), gallery.enroll("B", LEFT, seen(2, take=5))
    return lambda person, frames=3: Presenter(RecognitionWorkflow(gallery)).show(person, takes=range(frames))


@pytest.mark.parametrize("shift", [-30, 0, 5])
def test_the_curve_dips_at_the_turn_that_the_comparison_found(shift):
    first = random_template(1)
    second = noisy(first, 0.3, shift)
    comparison, (degrees, distances) = compare(first, second), distance_by_rotation(first, second)
    assert comparison.rotation_deg == pytest.approx(shift * 360 / 256)
    assert np.interp(comparison.rotation_deg, degrees, distances) == pytest.approx(comparison.distance, abs=0.02)
    assert (distances[abs(degrees - comparison.rotation_deg) > 8] > comparison.threshold).all()


def test_the_bits_that_differ_are_counted_once_the_codes_are_lined_up():
    compared, differing = Explanation.of(seen(), noisy(seen().template, 0.1, shift=20), Risk()).bits()
    assert compared.sum() == seen().template.bits
    assert differing.sum() / compared.sum() == pytest.approx(0.1, abs=0.01)


def test_a_distance_at_the_threshold_is_a_match():
    assert errors_at(0.3, np.array([0.1, 0.3, 0.31]), np.array([0.29, 0.3, 0.44])) == (2, 1)


def test_only_the_code_of_someone_recognised_is_shown_and_it_is_logged_once(gallery, show):
    explainer = Explainer(gallery)
    for verdict in (show(3), show(1, frames=1)):  # a stranger, and a match that is not yet confirmed
        shown = explainer.explain(verdict, verdict.probe)
        assert (shown.other, shown.owner, shown.bits(), shown.withheld) == (None, "", None, Withheld.NOT_RECOGNISED)
    assert exports(gallery) == []
    recognised, stranger = (explainer.explain(verdict, verdict.probe) for verdict in (show(1), show(3)))
    assert (recognised.owner, recognised.comparison.match) == ("A", True)
    assert (stranger.owner, stranger.comparison.match) == ("A", False)
    assert exports(gallery) == [("A", "explain_screen")]


def test_a_picture_is_private_logged_and_never_replaces_a_file(gallery, show, tmp_path):
    explainer, verdict, path = Explainer(gallery), show(1), tmp_path / "picture.png"
    explainer.explain(verdict, verdict.probe)
    unnamed = show(2, frames=1)  # enrolled, but not yet recognised
    explainer.save(explainer.explain(unnamed, unnamed.probe), b"picture", path)
    with pytest.raises(InputError, match="already exists"):
        explainer.save(Explanation(seen(1)), b"another", path)
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"picture", 0o600)
    assert exports(gallery) == [("A", "explain_screen"), ("B", "explain_picture")]


def test_who_may_not_export_neither_sees_nor_saves_an_enrolled_code(gallery, show, tmp_path):
    gallery.accounts.add("desk", "operator", PASSPHRASE + "!")
    explainer, verdict = Explainer(gallery.signed_in("desk", PASSPHRASE + "!")), show(1)
    shown = explainer.explain(verdict, verdict.probe)
    assert (verdict.outcome, shown.other, shown.withheld) == (Outcome.RECOGNISED, None, Withheld.NOT_ALLOWED)
    with pytest.raises(RoleError):
        explainer.save(shown, b"picture", tmp_path / "picture.png")
    assert not (tmp_path / "picture.png").exists()
