import shutil
from contextlib import closing
from pathlib import Path

import keyring
import pytest
from keyring.errors import KeyringLocked

from irisdesk import Gallery, analyse
from irisdesk.core.errors import GalleryError
from irisdesk.enrolment import Intent
from irisdesk.recognition import ALGORITHM
from irisdesk.runtime.progress import silent
from irisdesk.station.recognition import RecognitionWorkflow
from irisdesk.station.settings import CameraSettings, Settings
from irisdesk.storage.cipher import connect
from tests.support.eyes import LEFT, PASSPHRASE, RIGHT, Presenter, both_eyes, random_template, seen
from tests.support.galleries import HERE, file_of, submit
from tests.support.pages import spoil

FIXTURES = Path(__file__).parents[1] / "stored"


def test_check_passes_a_sound_gallery_and_finds_one_bad_byte(cli, gallery):
    gallery.enroll("A", LEFT, seen())
    assert cli("gallery", "check", *HERE, "--json").row == {"sound": True, "problems": [], "seal": gallery.log.seal}
    spoil(gallery.path)
    ran = cli("gallery", "check", *HERE)
    assert (ran.status, "damaged" in ran.out) == (1, True)


def test_a_damaged_gallery_is_not_backed_up(cli, gallery):
    gallery.enroll("A", LEFT, seen())
    spoil(gallery.path)
    assert cli("gallery", "backup", "copy.irisdb", *HERE).is_one_line_fault("people.irisdb", "damaged")
    assert not Path("copy.irisdb").exists()


@pytest.mark.parametrize(
    ("sql", "problem"),
    [
        ("DELETE FROM templates", "1 eyes have no template"),
        ("DELETE FROM sketches", "1 eyes are missing from the index"),
        ("UPDATE counters SET count = 3", "2 eyes are miscounted"),
        ("INSERT INTO templates VALUES (9, '')", "1 rows have lost their owner"),
        ("DELETE FROM subjects", "1 rows have lost their owner"),
    ],
)
def test_check_names_what_is_inconsistent(gallery, sql, problem):
    gallery.enroll("A", LEFT, seen())
    with closing(connect(gallery.path, PASSPHRASE)) as unguarded:
        unguarded.execute(sql)
    assert gallery.upkeep.check() == [problem]


@pytest.mark.parametrize("fault", [RuntimeError, KeyringLocked, None])
def test_a_keyring_that_fails_is_never_said_to_have_worked(cli, gallery, monkeypatch, fault):
    def broken(*_):
        if fault:
            raise fault
        return "an old passphrase"

    for call in ("get_password", "set_password", "delete_password"):
        monkeypatch.setattr(keyring, call, broken)
    for option in ("--remember", "--forget"):
        assert cli("gallery", "passphrase", option, *HERE).is_one_line_fault("keyring")


def test_the_passphrase_can_be_changed_and_remembered(cli, gallery, monkeypatch):
    ring = {}
    monkeypatch.setattr(keyring, "get_password", lambda *key: ring.get(key))
    monkeypatch.setattr(keyring, "set_password", lambda *key: ring.update({key[:2]: key[2]}))
    monkeypatch.setattr(keyring, "delete_password", lambda *key: ring.pop(key))
    gallery.enroll("A", LEFT, seen())
    assert cli("gallery", "passphrase", "--remember", *HERE).status == 0
    monkeypatch.delenv("IRISDESK_PASSPHRASE")
    monkeypatch.setenv("IRISDESK_NEW_PASSPHRASE", "nÿ 'phrase'")
    assert cli("gallery", "passphrase", *HERE, "--json").row == {"changed": True, "remembered": True}
    assert cli("gallery", "list", *HERE, "--json").row["subject"] == "A"
    with pytest.raises(GalleryError, match="passphrase was changed"):
        gallery.enroll("B", LEFT, seen(2))
    with pytest.raises(GalleryError, match="wrong passphrase"):
        Gallery.open("people.irisdb", PASSPHRASE)
    cli("gallery", "passphrase", "--forget", *HERE)
    assert cli("gallery", "list", *HERE).is_one_line_fault("no passphrase")


def test_an_older_algorithm_is_never_compared_and_is_re_encoded_resumably(cli, gallery, monkeypatch):
    monkeypatch.setattr("irisdesk.gallery.maintenance.reencoding._EYES_A_COMMIT", 1)
    gallery.enroll("A", LEFT, seen()), gallery.enroll("B", RIGHT, analyse(both_eyes(2), RIGHT))
    gallery.add_templates([("bare", LEFT, random_template(1))])
    (
        file_of(gallery).query("UPDATE eyes SET algorithm = 'old'"),
        file_of(gallery).query("UPDATE samples SET template = x'00'"),
    )
    assert gallery.identify(seen().template).candidates == ()

    def interrupted(steps, total, label):
        yield next(iter(steps))
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Gallery.open(gallery.path, PASSPHRASE, progress=interrupted)
    assert file_of(gallery).query("SELECT count(*) FROM eyes WHERE algorithm = ?", ALGORITHM) == [(1,)]
    with Gallery.open(gallery.path, PASSPHRASE, progress=silent) as opened:
        probes = seen(take=1), seen(2, RIGHT, 1), seen(2, LEFT, 1)
        assert [opened.identify(probe.template).subject for probe in probes] == ["A", "B", None]
        assert opened.upkeep.check() == ["1 eyes cannot be re-encoded, so are not searched; enrol them again"]


def test_a_template_is_refreshed_only_on_request_and_its_trend_is_shown(gallery):
    gallery.enroll("A", LEFT, seen(take=9))
    file_of(gallery).query("UPDATE eyes SET enrolled_at = '2020-01-01T00:00:00+00:00'")
    for dilation in (0.4, 0.4, 0.66, 0.66):
        gallery.identify(seen(dilation=dilation).template)
    fresh = Presenter(RecognitionWorkflow(gallery)).show(1, takes=range(6)).refresh
    (before,) = gallery.people.eyes("A")
    assert (before.samples, before.age_days > 2000, before.trend[0] < before.trend[1]) == (1, True, True)
    for side in (LEFT, RIGHT):
        assert submit(gallery, "A", (side, seen(2)), intent=Intent.REFRESH, same_person=True).objection
    gallery.enroller.submit(fresh)
    (after,) = gallery.people.eyes("A")
    assert (after.samples, after.age_days, gallery.log.entries()[-1].action) == (3, 0, "refresh")


def test_duplicates(cli, gallery):
    gallery.add_templates((f"N{number}", LEFT, random_template(number % 140)) for number in range(141))
    assert cli("gallery", "duplicates", *HERE, "--json").row["subjects"] == ["N0", "N140"]


@pytest.mark.real_keys
def test_format_1_files_open_whole(cli):
    """Simulated people in the first version of each format. These files are never regenerated."""
    shutil.copytree(FIXTURES / "1", ".", dirs_exist_ok=True)
    with Gallery.open("people.irisdb", PASSPHRASE) as gallery:
        assert [(one.id, one.name, one.eyes) for one in gallery.people] == [
            ("007", "Simulated 1", (LEFT, RIGHT)),
            ("B", "", (LEFT,)),
        ]
        assert gallery.people.missing_eyes("B") == {RIGHT: "patch"}
        assert [entry.action for entry in gallery.log.entries()[:3]] == ["enrol"] * 3
        assert [gallery.identify(seen(person, take=1).template).subject for person in (1, 2, 3)] == ["007", "B", None]
        assert gallery.upkeep.check() == []
    assert cli("identify", "sitting.irissession", *HERE, "--json").row["subject"] == "007"
    settings = Settings.load(Path("settings.json"))
    assert (settings.fmr, settings.challenge, settings.policy.limits["focus"].minimum) == (1e-8, "look", 35)
    assert settings.cameras[settings.camera] == CameraSettings(180, True, False, {"gain": 7})
