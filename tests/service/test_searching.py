import subprocess
import sys

import pytest

from irisdesk import Gallery, Risk, compare
from irisdesk.auditing import duplicates, gallery_duplicates
from irisdesk.gallery.resketching import resketch
from irisdesk.gallery.searching import enrolled_remounted
from irisdesk.gallery.templates import EXACT_UP_TO
from irisdesk.recognition import index
from irisdesk.recognition.remounting import remounted
from tests.support.eyes import LEFT, PASSPHRASE, noisy, random_template, seen
from tests.support.galleries import file_of


def fill(gallery, count):
    gallery.add_templates((f"N{number}", LEFT, random_template(number)) for number in range(count))


def test_a_small_gallery_is_compared_in_full_and_loads_no_faiss(gallery):
    fill(gallery, EXACT_UP_TO)
    probe = random_template(999)
    distances = sorted(compare(random_template(number), probe).distance for number in range(EXACT_UP_TO))
    found = gallery.matcher.search(probe, Risk())
    assert [one.comparison.distance for one in found.candidates] == distances[:5]
    assert len(gallery._store.templates._index) == 0
    imports = "import sys, irisdesk.service, irisdesk.auditing; sys.exit('faiss' in sys.modules)"
    subprocess.run([sys.executable, "-c", imports], check=True)


@pytest.mark.parametrize("count", [3, EXACT_UP_TO + 50])
def test_every_other_mounting_is_found(gallery, count):
    fill(gallery, count)
    gallery.add_templates([("Ann", LEFT, seen().template)])
    templates = gallery._store.templates
    for probe in remounted(noisy(seen(take=1).template, 0, shift=12)):
        assert [one.subject for one in enrolled_remounted(probe, templates)] == ["Ann"]
    assert enrolled_remounted(seen(2).template, templates) == []


def test_an_erased_eye_leaves_the_index_whoever_erased_it(gallery):
    fill(gallery, EXACT_UP_TO + 5)
    held = gallery._store.templates.load_index()
    gallery.people.erase("N1")
    assert len(held) == EXACT_UP_TO + 4
    with Gallery.open(gallery.path, PASSPHRASE) as other:
        other.people.erase("N2")
        other.add_templates([("new", LEFT, random_template(999))])
    assert gallery.identify(random_template(999)).subject == "new"
    assert len(held) == EXACT_UP_TO + 4
    assert held.shortlist(random_template(2), length=1, least=index.PROMISING) == []


def test_shortlisted_duplicates_are_those_of_all_pairs(gallery, monkeypatch):
    monkeypatch.setattr(index, "SHARD", 150)
    fill(gallery, 280)
    copies = [(0, 0), (0, 3), (149, -20), (150, 44), (279, 1)]
    gallery.add_templates(
        (f"C{place}", LEFT, noisy(random_template(number), 0.2, shift, place))
        for place, (number, shift) in enumerate(copies)
    )
    everything = gallery_duplicates(gallery)
    monkeypatch.setattr(duplicates, "_EVERY_PAIR_UP_TO", 0)
    assert len(everything) == 6
    assert gallery_duplicates(gallery) == everything


def test_sketches_are_made_anew_from_templates_alone(gallery):
    fill(gallery, 5)
    with file_of(gallery).writing() as db:
        before = db.execute("SELECT eye, bits FROM sketches ORDER BY eye").fetchall()
        db.execute("UPDATE sketches SET bits = zeroblob(1024)")
        db.execute("UPDATE templates SET bits = x'00' WHERE eye = 5")
        resketch(db)
        after = db.execute("SELECT eye, bits FROM sketches ORDER BY eye").fetchall()
    assert (after[:4], len(after[4][1])) == (before[:4], len(before[4][1]))
