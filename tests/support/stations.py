"""Several galleries that exchange bundles. Raw keys open at once."""

import itertools
from pathlib import Path

from irisdesk import Gallery
from irisdesk.storage.cipher import random_key
from tests.support.eyes import LEFT, small
from tests.support.galleries import VERBAL

BUNDLE_KEY = random_key()
_numbers = itertools.count()


def new_station(name, folder="."):
    return Gallery.open(Path(folder) / f"{name}.irisdb", random_key(), create=True, operator=name)


def enrol(gallery, subject, person, eye=LEFT, take=0, **details):
    result = gallery.enroll(subject, eye, small(person, eye, take), **{"consent": VERBAL, **details})
    assert result.enrolled, result.reason


def sent(gallery, **options):
    path = gallery.path.with_name(f"{next(_numbers)}.irisbundle")
    gallery.bundles.send(path, BUNDLE_KEY, **options)
    return path


def outcomes(gallery, bundle):
    return dict(gallery.bundles.receive(bundle, BUNDLE_KEY))


def exchange(*galleries):
    """There and back, so that everyone hears of everything."""
    for sender, receiver in (*itertools.pairwise(galleries), *itertools.pairwise(galleries[::-1])):
        outcomes(receiver, sent(sender))


def who(gallery, person, eye=LEFT):
    return gallery.identify(small(person, eye, 2).template).subject


def people_of(gallery):
    """All that stations must agree on. Which of two rivals has the plain ID is each station's own affair."""
    return sorted(
        (
            one.claimed or one.id,
            one.name,
            repr(one.consent),
            one.operator,
            one.enrolled_at,
            sorted(gallery.people.fields(one.id).items()),
            sorted(gallery.people.missing_eyes(one.id).items()),
            sorted((image.eye, image.digest, *image[6:]) for image in gallery.images.of(one.id)),
        )
        for one in gallery.people
    )


def cases_of(gallery):
    return [(case.id, case.kind, sorted(case.subjects)) for case in gallery.cases.open()]
