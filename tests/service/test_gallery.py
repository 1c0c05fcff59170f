import getpass
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from irisdesk import Gallery, compare
from irisdesk.core.errors import GalleryError, InputError, PassphraseError
from irisdesk.gallery.schema import GALLERY
from irisdesk.recognition import ALGORITHM
from irisdesk.station.recognition import Outcome, RecognitionWorkflow
from irisdesk.storage.encrypted import EncryptedFile
from tests.support.eyes import LEFT, PASSPHRASE, RIGHT, Presenter, noisy, photo, random_template, seen
from tests.support.galleries import HERE, actions, file_of, submit


def test_enrol_verify_and_identify_after_reopening(gallery):
    assert gallery.enroll("007", "L", seen(1), name="Ann", consent="form").enrolled
    assert gallery.enroll("008", RIGHT, seen(2, RIGHT)).enrolled
    with Gallery.open(gallery.path, PASSPHRASE) as reopened:
        probe = seen(1, take=1).template
        found = reopened.identify(probe)
        assert (found.subject, found.eye, [one.subject for one in found.candidates]) == ("007", LEFT, ["007", "008"])
        assert found.distance == reopened.verify(probe, "007").distance == compare(seen(1).template, probe).distance
        assert reopened.verify(probe, "008").decision == "no_match"
        assert reopened.identify(seen(3).template).subject is None
        assert reopened.identify(None).subject is None
        (stored,) = reopened.people.eyes("007")
        assert (stored.image == photo(1)).all()
        assert stored.algorithm == ALGORITHM


@pytest.mark.parametrize(
    ("subject", "eye", "sample", "reason"),
    [
        ("B", LEFT, lambda: seen(1, take=1), "already enrolled as A"),
        ("B", RIGHT, lambda: seen(1, take=1), "already enrolled as A"),
        ("A", RIGHT, lambda: seen(1, take=1), "this subject's left eye"),
        ("a", LEFT, lambda: seen(2), "does not match"),
        ("B", LEFT, lambda: seen(2, openness=0.0), "No iris"),
        ("B", LEFT, lambda: seen(2, radius=40), "closer"),
    ],
)
def test_what_would_make_the_gallery_wrong_is_refused(gallery, subject, eye, sample, reason):
    gallery.enroll("A", LEFT, seen(1))
    outcome = gallery.enroll(subject, eye, sample())
    assert not outcome.enrolled
    assert reason in outcome.reason
    assert [(person.id, person.eyes) for person in gallery.people] == [("A", (LEFT,))]


def test_further_images_are_fused_and_repeats_are_harmless(gallery):
    for take in (0, 1, 1, 2):
        assert gallery.enroll("A", LEFT, seen(take=take)).enrolled
    assert gallery.people.eyes("A")[0].samples == 3
    assert gallery.matcher.size == 1
    assert len(gallery.matcher.scores().genuine) == 3
    assert gallery.identify(seen(take=3).template).subject == "A"


def test_an_exception_admits_a_poor_image_and_is_logged(gallery):
    assert gallery.enroll("A", LEFT, seen(radius=44), exception="cannot come closer").enrolled
    assert "cannot come closer" in gallery.log.entries()[-1].detail


def test_nothing_is_on_disk_in_clear(gallery, tmp_path):
    with gallery.transaction():
        gallery.enroll("subject-one", LEFT, seen(), name="Secret Name")
        journals = [path.read_bytes() for path in tmp_path.glob("people*")]
    for data in (*journals, gallery.path.read_bytes()):
        for secret in (b"subject-one", b"Secret Name", b"SQLite", b"IHDR", seen().template.to_bytes()[:16]):
            assert secret not in data
    assert os.name == "nt" or gallery.path.stat().st_mode & 0o077 == 0


def test_a_wrong_passphrase_a_foreign_and_a_newer_file_are_refused_untouched(gallery, tmp_path):
    path = gallery.path
    with pytest.raises(PassphraseError, match=r"people\.irisdb: wrong passphrase"):
        Gallery.open(path, "wrong", create=True)
    with file_of(gallery).writing() as db:
        db.execute("PRAGMA user_version = 99")
    for content, cause in (
        (path.read_bytes(), "newer"),
        (b"", "not an irisdesk"),
        (b"shopping list", "not an irisdesk"),
    ):
        (other := tmp_path / "other").write_bytes(content)
        with pytest.raises(GalleryError, match=f"other: .*{cause}"):
            Gallery.open(other, PASSPHRASE, create=True)
        assert other.read_bytes() == content


def test_damage_is_reported_by_name(gallery, tmp_path):
    gallery.enroll("A", LEFT, seen())
    data = bytearray(gallery.path.read_bytes())
    data[20_000::16384] = bytes(len(data[20_000::16384]))
    (tmp_path / "bad").write_bytes(data)
    with pytest.raises(GalleryError, match=r"bad: .*damaged"), Gallery.open(tmp_path / "bad", PASSPHRASE) as damaged:
        damaged.identify(seen().template)


def test_opening_never_creates_unless_asked(tmp_path):
    with pytest.raises(GalleryError, match="no such gallery"):
        Gallery.open("typo.irisdb", PASSPHRASE)
    with pytest.raises(PassphraseError):
        Gallery.open("typo.irisdb", "", create=True)
    assert not list(tmp_path.glob("*typo*"))


def test_an_older_format_is_migrated(gallery):
    gallery.enroll("A", LEFT, seen())
    newer = replace(GALLERY, migrations=(*GALLERY.migrations, "CREATE TABLE later (x)"))
    file = EncryptedFile(gallery.path, PASSPHRASE, newer)
    assert file.query("SELECT (SELECT count(*) FROM later), id FROM subjects") == [(0, "A")]
    file.close()


@pytest.mark.real_keys
def test_a_process_killed_in_a_transaction_leaves_only_what_was_committed(gallery):
    script = """if True:
        import os, irisdesk, irisdesk.synthetic as synthetic
        gallery = irisdesk.Gallery.open("people.irisdb", os.environ["IRISDESK_PASSPHRASE"])
        gallery._store.file.query("PRAGMA cache_size = 2")  # so that uncommitted pages reach the file
        gallery.enroll("kept", "left", irisdesk.analyse(synthetic.photograph(1)))
        with gallery.transaction():
            gallery.enroll("lost", "left", irisdesk.analyse(synthetic.photograph(2)))
            os._exit(9)
    """
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 9
    assert [person.id for person in gallery.people] == ["kept"]
    assert file_of(gallery).query("PRAGMA integrity_check") == [("ok",)]


def test_two_writers_cannot_enrol_one_eye_twice(gallery):
    def enrol(take):
        with Gallery.open(gallery.path, PASSPHRASE) as own:
            return own.enroll(f"ID{take}", LEFT, seen(take=take)).enrolled

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(enrol, range(4))) == 1


def test_erase_leaves_only_a_receipt(gallery):
    submit(gallery, "A", (LEFT, seen()), (LEFT, seen(take=1)), missing={RIGHT: "patch"}, name="Secret Name")
    gallery.identify(seen(take=2).template)
    assert gallery.people.erase("a").facts == {"templates": 1, "images": 2, "recorded_frames": 0}
    for table in ("subjects", "missing_eyes", "notes", "eyes", "templates", "sketches", "samples", "matches"):
        assert file_of(gallery).query(f"SELECT * FROM {table}") == []
    assert [entry.action for entry in gallery.log.entries()] == ["enrol", "missing_eye", "identify", "erase"]
    assert "Secret" not in str(gallery.log.entries())
    with pytest.raises(GalleryError, match="append-only"):
        file_of(gallery).query("DELETE FROM log")


@pytest.mark.parametrize("text", ["=1+1", "<b>x", "x'; DROP TABLE eyes; --", "100%_[a]*?", "Øystein 虹"])
def test_users_text_stays_text(gallery, text):
    gallery.enroll(text, LEFT, seen(), name=text)
    gallery.enroll("other", LEFT, seen(2))
    assert [(person.id, person.name) for person in gallery.people.search(text.swapcase())] == [(text, text)]


@pytest.mark.parametrize("subject", ["", "  ", "a\0b", "x" * 201, "\udcff"])
def test_an_unfit_id_is_refused(gallery, subject):
    with pytest.raises(InputError):
        gallery.enroll(subject, LEFT, seen())


def test_a_large_gallery_follows_other_writers(gallery):
    gallery.add_templates((f"{number:04}", LEFT, random_template(number)) for number in range(1200))
    probe = noisy(random_template(777), 0.3, shift=-12)
    found = gallery.identify(probe)
    assert (found.subject, found.distance) == ("0777", compare(random_template(777), probe).distance)
    assert found.threshold < compare(probe, probe).threshold
    with Gallery.open(gallery.path, PASSPHRASE) as other:
        other.people.erase("0777")
        other.enroll("new", LEFT, seen())
    assert gallery.identify(probe).subject is None
    assert gallery.identify(seen(take=1).template).subject == "new"
    assert len(list(gallery.people)) == gallery.matcher.size == 1200


def test_the_index_forgets_what_was_rolled_back(gallery):
    gallery.add_templates((str(number), LEFT, random_template(number)) for number in range(200))

    def abandon():
        with gallery.transaction():
            gallery.enroll("undone", LEFT, seen(1))
            gallery.identify(seen(1).template)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        abandon()
    gallery.add_templates([("late", LEFT, random_template(999))])
    assert gallery.identify(random_template(999)).subject == "late"
    assert gallery.identify(seen(1).template).subject is None


def test_a_refusal_does_not_cost_the_index(gallery):
    with pytest.raises(InputError):
        gallery.verify(seen().template, "nobody")
    assert file_of(gallery).rollbacks == 0


def test_two_eyes_find_a_person_whom_neither_finds_alone(gallery):
    gallery.add_templates((f"P{seed // 2}", (LEFT, RIGHT)[seed % 2], random_template(seed)) for seed in range(20))
    left, right = (noisy(random_template(seed), 0.447, seed=seed) for seed in (6, 7))
    assert [gallery.identify(eye).subject for eye in (left, right)] == [None, None]
    assert gallery.identify_both(left, right).subject == "P3"
    assert gallery.identify_both(right, left).subject is None


def test_a_probe_that_matches_different_people_names_nobody(cli, gallery, save):
    gallery.add_templates([(subject, LEFT, seen(take=take).template) for take, subject in enumerate("AB")])
    found = gallery.identify(seen(take=2).template)
    assert (found.ambiguous, found.subject, sorted(gallery.log.entries()[-1].facts["matches"])) == (
        True,
        None,
        ["A", "B"],
    )
    ran = cli("identify", save("probe.png", take=2), *HERE, "--json")
    assert (ran.status, ran.row["ambiguous"], ran.row["subject"]) == (1, True, None)
    assert "different people" in cli("identify", "probe.png", *HERE).out
    presenter = Presenter(RecognitionWorkflow(gallery))
    assert (presenter.show(1, takes=range(2, 8)).outcome, presenter.workflow.state.subject) == (Outcome.AMBIGUOUS, None)


def test_a_reason_goes_with_whomever_it_may_be_about(gallery):
    gallery.enroll("A", LEFT, seen(1)), gallery.enroll("B", LEFT, seen(2), consent="note on B")
    for person in (1, 2, 3):
        gallery.identify(replace(seen(person, take=1).template, suspect=True), override=f"reason {person}")
    gallery.people.erase("A")
    assert [text for entry in gallery.log.entries() for text in entry.notes.values()] == ["note on B", "reason 2"]


def test_each_call_is_logged_under_whoever_makes_it(gallery):
    gallery.acting_as("First").enroll("A", LEFT, seen())
    gallery.people.rename("A", "Ann")
    with Gallery.open(gallery.path, PASSPHRASE, operator="Second") as other:
        other.people.erase("A")
    assert [entry.operator for entry in gallery.log.entries()] == ["First", getpass.getuser(), "Second"]


def test_bulk_loading_does_not_get_round_an_erasure(gallery):
    gallery.enroll("A", LEFT, seen()), gallery.people.erase("A")
    rows = [("B", LEFT, random_template(1)), ("a", LEFT, random_template(2))]
    with pytest.raises(InputError, match="erased"):
        gallery.add_templates(rows)
    assert len(gallery.people) == 0
    gallery.add_templates(rows, consented_anew=["A"])
    assert actions(gallery)[-2:] == ["consented_anew", "bulk_load"]
