"""What leaves a gallery in clear is private and logged, and an export carries whole people."""

import os
import stat
from pathlib import Path

import pytest

from irisdesk import Consent, ConsentMethod, Gallery
from tests.support.eyes import LEFT, PASSPHRASE, RIGHT, random_template, seen, small
from tests.support.galleries import HERE, record, submit


def is_private(folder):
    return os.name == "nt" or not any(stat.S_IMODE(path.stat().st_mode) & 0o077 for path in Path(folder).rglob("*"))


def whole(gallery, subject):
    eyes = [(eye.eye, eye.enrolled_at, eye.samples, eye.exception) for eye in gallery.people.eyes(subject)]
    return gallery.people.get(subject), gallery.people.missing_eyes(subject), eyes


@pytest.mark.parametrize("subject", ["0/7.é", "L", "=1+1", "Ж" * 60, "虹" * 200])
def test_people_arrive_whole_in_another_gallery(cli, gallery, subject):
    consent = Consent(True, ConsentMethod.GUARDIAN, "2026-03-25", "form 12")
    submit(gallery.acting_as("First"), subject, (LEFT, small()), name="Ann", consent=consent, missing={RIGHT: "patch"})
    gallery.enroll("Poor", RIGHT, seen(2, radius=44), exception="cannot come closer")
    gallery.add_templates([("Bare", LEFT, random_template(1))])
    ran = cli("gallery", "export", "--out", "records", *HERE)
    assert (ran.status, "1 eyes that were loaded without images" in ran.err, is_private("records")) == (0, True, True)
    cli("enroll", "--manifest", "records", "--gallery", "other", "--operator", "Second")
    with Gallery.open("other", PASSPHRASE) as other:
        assert [whole(other, one) for one in (subject, "Poor")] == [whole(gallery, one) for one in (subject, "Poor")]
        assert {entry.operator for entry in other.log.entries()} == {"Second"}


@pytest.mark.parametrize(
    ("index", "cause"), [("[]", "not the index"), ('{"irisdesk_export": 2}', "newer"), ("[" * 10**5, "not the index")]
)
def test_a_bad_index_is_named(cli, index, cause):
    Path("export.json").write_text(index)
    assert cli("enroll", "--manifest", ".").is_one_line_fault("export.json", cause)


def test_an_export_in_no_known_format_is_neither_begun_nor_logged(cli, gallery):
    gallery.enroll("A", LEFT, small())
    assert cli("gallery", "export", "--out", "out", "--format", "xyz", *HERE).is_one_line_fault("xyz")
    assert (len(gallery.log.entries()), Path("out").exists()) == (1, False)


@pytest.mark.parametrize("command", ["segment", "audit --images"])
@pytest.mark.parametrize("source", ["people.irisdb", "people.irisdb.sessions"])
def test_pictures_taken_out_of_a_gallery_are_private_and_logged(cli, gallery, command, source):
    gallery.enroll("A", LEFT, small())
    record(gallery.recordings.start(), (small(take=1), "A"))
    assert cli(*command.split(), source, "--out", "out", "--operator", "Op").status == 0
    last = gallery.log.entries()[-1]
    assert (last.action, last.subject, last.operator, last.facts["images"]) == ("export", "A", "Op", 1)
    pictures = [path for path in Path("out").rglob("*") if path.suffix in (".png", ".html")]
    assert pictures
    assert os.name == "nt" or {stat.S_IMODE(path.stat().st_mode) for path in pictures} == {0o600}
