from dataclasses import replace

import numpy as np
import pytest

from irisdesk import Template, compare, fuse
from irisdesk.core.errors import InputError
from irisdesk.recognition import Stack
from tests.support.eyes import SMALL, seen


def template(dilation, take=0, person=1):
    return seen(person, take=take, dilation=dilation, **SMALL).template


@pytest.fixture(scope="module")
def enrolled():
    return fuse([template(0.25), template(0.25, 1), template(0.6), template(0.6, 1)])


@pytest.mark.parametrize("dilation", [0.25, 0.6])
def test_each_pupil_size_meets_a_code_of_its_own(enrolled, dilation):
    probe = template(dilation, 2)
    assert enrolled.facing(probe).dilation == pytest.approx(dilation, abs=0.03)
    assert compare(enrolled, probe) == compare(enrolled.facing(probe), probe)
    assert compare(probe, enrolled).distance < compare(probe, replace(enrolled, pupils=())).distance
    assert not compare(enrolled, template(dilation, person=2)).match


def test_one_pupil_size_keeps_one_code():
    assert not fuse([template(0.25), template(0.25, 1)]).pupils


def test_a_probe_of_unknown_size_meets_the_code_of_all_the_pictures(enrolled):
    probe = replace(template(0.6, 2), views=b"")
    assert compare(enrolled, probe) == compare(replace(enrolled, pupils=()), probe)


def test_the_codes_survive_storing_and_taking_part_of_a_stack(enrolled):
    probes, stored = [template(0.25, 2), template(0.6, 2)], Template.from_bytes(enrolled.to_bytes())
    stack = Stack([fuse([template(0.25, person=2), template(0.6, person=2)]), *probes, stored])
    part = stack.take(np.array([3, 1, 2, 0]))
    assert len(part) == 4
    assert part.measure(0, np.array([1, 2])).distance.tolist() == [compare(enrolled, one).distance for one in probes]


@pytest.mark.parametrize("kept", [4105, 4115, 9000, -1])
def test_stored_codes_that_are_cut_short_are_refused(enrolled, kept):
    with pytest.raises(InputError, match=r"damaged|cut short"):
        Template.from_bytes(enrolled.to_bytes()[:kept])
