"""Random histories of three stations whose clocks disagree, with bundles that arrive late, twice or out of order."""

import itertools
import os
import shutil
import tempfile
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from irisdesk.core import clock
from irisdesk.core.errors import InputError
from irisdesk.enrolment import Intent
from irisdesk.enrolment.request import EyeImage
from tests.support.eyes import LEFT, RIGHT, noisy, random_template, small
from tests.support.galleries import VERBAL, submit
from tests.support.pages import in_clear
from tests.support.stations import cases_of, exchange, new_station, outcomes, people_of, sent

STATIONS, IDS = st.integers(0, 2), st.sampled_from("ABCD")
EYES = st.tuples(st.integers(1, 4), st.sampled_from([LEFT, LEFT, RIGHT]))
CHOICE = st.integers(0, 99)


class SkewedClock(datetime):
    skew = timedelta()

    @classmethod
    def now(cls, zone=None):
        return datetime.now(zone) + cls.skew


def pick(options, choice):
    return options[choice % len(options)]


class ThreeStations(RuleBasedStateMachine):
    """Every image is unique, so each can be followed: it must end up everywhere or, if it was erased, nowhere."""

    def __init__(self):
        super().__init__()
        self.folder, self.numbers = tempfile.mkdtemp(dir="."), itertools.count()
        self.stations = [new_station(name, self.folder) for name in "abc"]
        self.clock = patch.object(clock, "datetime", SkewedClock)
        self.clock.start()
        self.bundles, self.taken, self.replaced, self.split_off = [], set(), set(), set()
        self.erased_at, self.erased_names, self.erased_in_a_case = [set(), set(), set()], set(), set()
        self.together = []  # sets of images that were ever one record's

    @initialize(days=st.permutations([-400, 0, 3]))
    def set_clocks(self, days):
        self.skews = [timedelta(one) for one in days]

    def at(self, station):
        SkewedClock.skew = self.skews[station]
        return self.stations[station]

    def images(self, gallery, subject=None):
        return {image.digest for image in gallery.images.of(subject)}

    @rule(station=STATIONS, subject=IDS, eye=EYES, again=st.booleans())
    def enrol(self, station, subject, eye, again):
        gallery, (person, side), number = self.at(station), eye, next(self.numbers)
        template = noisy(random_template([person, side == LEFT]), 0.05, seed=number)
        image = replace(EyeImage.of(small()), template=template, digest=b"image %d" % number)
        before, known = self.images(gallery, subject), gallery.people.find(subject)
        intent, name = Intent.REPLACE if again and known else Intent.ADD, "" if known else f"<name {number}>"
        details = {"name": name, "consent": VERBAL, "intent": intent, "consented_anew": True, "same_person": True}
        if not submit(gallery, subject, (side, image), **details).objection:
            self.taken.add(image.digest)
            self.replaced |= before - self.images(gallery, subject)
            self.together.append(before | {image.digest})

    @rule(station=STATIONS, choice=CHOICE, new_id=IDS, what=st.sampled_from(["name", "field", "id"]))
    def correct(self, station, choice, new_id, what):
        gallery = self.at(station)
        if people := list(gallery.people):
            subject, text = pick(people, choice).id, f"<text {next(self.numbers)}>"
            if what == "name":
                gallery.people.rename(subject, text)
            elif what == "field":
                gallery.people.set_fields(subject, {"village": text * (choice % 3)})
            else:
                with suppress(InputError):  # it is taken
                    gallery.people.correct_id(subject, new_id, consented_anew=True)

    @rule(station=STATIONS, choice=CHOICE)
    def erase(self, station, choice):
        gallery = self.at(station)
        if people := list(gallery.people):
            person = pick(people, choice)
            self.erased_at[station] |= self.images(gallery, person.id)
            self.erased_names |= {person.name} - {""}
            gallery.people.erase(person.id)

    @rule(sender=STATIONS, receiver=STATIONS)
    def send(self, sender, receiver):
        self.bundles.append(sent(self.at(sender)))
        outcomes(self.at(receiver), self.bundles[-1])

    @precondition(lambda self: self.bundles)
    @rule(station=STATIONS, choice=CHOICE)
    def receive_an_old_bundle_twice(self, station, choice):
        gallery, bundle = self.at(station), pick(self.bundles, choice)
        outcomes(gallery, bundle)
        once = people_of(gallery), cases_of(gallery), gallery.log.seal
        assert set(outcomes(gallery, bundle).values()) <= {"unchanged", "erased", "conflict"}
        assert (people_of(gallery), cases_of(gallery), gallery.log.seal) == once

    @precondition(lambda self: any(one.cases.open() for one in self.stations))
    @rule(choices=st.tuples(CHOICE, CHOICE, CHOICE), new_id=st.sampled_from("CDEF"))
    def decide(self, choices, new_id):
        waiting = [(number, case) for number, one in enumerate(self.stations) for case in one.cases.open()]
        station, case = pick(waiting, choices[0])
        gallery, decision, subject = (
            self.at(station),
            pick(case.decisions, choices[1]),
            pick(case.people, choices[2]).id,
        )
        before = self.images(gallery, subject)
        with suppress(InputError):  # the ID is taken, or the eyes do not allow it
            if decision == "split":
                gallery.cases.split(case, subject, [choices[2] % 2], new_id, "why")
                self.split_off |= self.images(gallery, new_id)
            elif decision == "correct":
                gallery.cases.correct(case, subject, "why", new_id=new_id)
            elif decision == "dismiss":
                gallery.cases.dismiss(case, "why")
            else:
                getattr(gallery.cases, decision)(case, subject, "why")
                self.erased_in_a_case |= before if decision == "erase" else set()

    @invariant()
    def what_a_station_erased_never_comes_back(self):
        for gallery, erased in zip(self.stations, self.erased_at, strict=True):
            assert not self.images(gallery) & erased - self.split_off
            self.together += [self.images(gallery, one.id) for one in gallery.people]

    def teardown(self):
        try:
            self.they_converge()
        finally:
            self.clock.stop()
            for gallery in self.stations:
                gallery.close()
            shutil.rmtree(self.folder)

    def they_converge(self):
        exchange(*self.stations)
        self.what_a_station_erased_never_comes_back()
        exchange(*self.stations)  # what the first round merged by itself
        first, erased = self.stations[0], set().union(*self.erased_at)
        for gallery in self.stations:
            assert (people_of(gallery), cases_of(gallery)) == (people_of(first), cases_of(first))
            assert gallery.upkeep.check() == []
            pages = in_clear(gallery.path, gallery.passphrase)
            assert not [name for name in self.erased_names if name.encode() in pages]
        assert not self.images(first) & erased - self.split_off
        doomed = erased | self.erased_in_a_case
        while more := set().union(*(record for record in self.together if record & doomed)) - doomed:
            doomed |= more
        assert self.taken - doomed - self.replaced <= self.images(first)


TestThreeStations = ThreeStations.TestCase
TestThreeStations.settings = settings(max_examples=int(os.environ.get("IRISDESK_HISTORIES", 8)), stateful_step_count=30)
