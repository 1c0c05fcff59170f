"""Where SQLite and SQLCipher do not do what one would expect."""

import random
import re
from collections import Counter
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import pytest

from irisdesk import Gallery
from irisdesk.core.errors import GalleryError, InputError, PassphraseError
from irisdesk.exchange.inputs import Inputs
from irisdesk.gallery.schema import GALLERY
from irisdesk.service import Unlocker
from irisdesk.storage import cipher, migrations
from irisdesk.storage.encrypted import EncryptedFile
from tests.support.eyes import LEFT, PASSPHRASE, RIGHT, seen
from tests.support.galleries import file_of
from tests.support.pages import RAW_PASSPHRASE, in_clear


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(cipher, "_WAIT_FOR_OTHERS_S", 0.05)


def test_every_connection_asks_macos_to_flush_the_drive(gallery):
    with closing(cipher.connect(gallery.path, PASSPHRASE)) as other:
        assert other.execute("PRAGMA fullfsync").fetchall() == file_of(gallery).query("PRAGMA fullfsync") == [(1,)]


@pytest.mark.parametrize("lock", ["IMMEDIATE", "DEFERRED"])
def test_a_failed_change_of_passphrase_leaves_the_old_one_working(impatient, gallery, lock):
    with closing(cipher.connect(gallery.path, PASSPHRASE)) as other:
        other.execute(f"BEGIN {lock}")
        cipher.version_of(other)
        with pytest.raises(GalleryError, match="keeping it locked"):
            file_of(gallery).change_passphrase("new")
    gallery.enroll("A", LEFT, seen())
    with Gallery.open(gallery.path, PASSPHRASE) as reopened:
        assert (len(reopened.people), file_of(reopened).damage()) == (1, [])


def test_a_copy_or_a_check_does_not_read_past_a_writer(impatient, gallery):
    with closing(cipher.connect(gallery.path, PASSPHRASE)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for work in (file_of(gallery).damage, lambda: file_of(gallery).copy_to(Path("copy"))):
            with pytest.raises(GalleryError, match="keeping it locked"):
                work()
    assert not list(Path().glob("*copy*"))


@pytest.mark.parametrize("passphrase", [f"x'{'a' * 96}'", f"X'{'B' * 160}'", "\udcff", "a\0"])
def test_a_passphrase_that_sqlcipher_would_misread_is_refused(gallery, passphrase):
    with pytest.raises(PassphraseError):
        file_of(gallery).change_passphrase(passphrase)
    Gallery.open(gallery.path, PASSPHRASE).close()


def test_a_failed_step_inside_a_transaction_is_undone_alone(gallery):
    gallery.enroll("A", LEFT, seen())
    with gallery.transaction():
        gallery.enroll("B", LEFT, seen(2))
        with suppress(InputError):
            gallery.add_templates([("A", side, seen(3).template) for side in (RIGHT, LEFT)])
    assert [(person.id, person.eyes) for person in gallery.people] == [("A", (LEFT,)), ("B", (LEFT,))]


def test_nothing_commits_alone_once_sqlite_has_undone_the_transaction(gallery):
    def go_on_regardless():
        with file_of(gallery).writing() as connection:
            connection.execute("ROLLBACK")  # as SQLite does when the disk is full
            with suppress(GalleryError):
                gallery.enroll("A", LEFT, seen())

    with pytest.raises(GalleryError):
        go_on_regardless()
    assert len(gallery.people) == 0


def test_no_copy_of_an_erased_name_stays_in_any_page():
    rng, path = random.Random(0), Path("g.irisdb")
    insert = "INSERT INTO subjects (id, uid, name, consent_note, operator, enrolled_at) VALUES (?1, ?1, ?2, '', '', '')"

    def names_in_the_pages():
        return Counter(map(int, re.findall(rb"<name ([0-9]+)>", in_clear(path))))

    with Gallery.open(path, RAW_PASSPHRASE, create=True) as gallery:
        numbers = iter(rng.sample(range(10**6), 60_000))
        while not (copied := [number for number, count in names_in_the_pages().items() if count > 1]):
            with gallery.transaction():
                for number in (next(numbers) for _ in range(1000)):
                    name = "x" * rng.randrange(150) + f"<name {number}>"
                    file_of(gallery).query(insert, number, name)
        gallery.people.erase(str(copied[0]))
        assert names_in_the_pages() == Counter(int(person.id) for person in gallery.people)


def test_an_erased_image_is_not_taken_for_the_next_one_stored(gallery):
    gallery.enroll("A", LEFT, seen())
    (entry,) = Inputs(Unlocker(lambda _: PASSPHRASE)).of([gallery.path])
    gallery.people.erase("A")
    gallery.enroll("B", LEFT, seen(2))
    with pytest.raises(InputError, match="erased"):
        entry.load()


def test_a_migration_can_rebuild_a_table_and_runs_once_in_a_race(gallery, monkeypatch):
    gallery.enroll("A", LEFT, seen())
    script = """CREATE TABLE wider (id TEXT PRIMARY KEY COLLATE NOCASE, extra);
                INSERT INTO wider SELECT id, 0 FROM subjects;
                DROP TABLE subjects; ALTER TABLE wider RENAME TO subjects; INSERT INTO counters VALUES (random(), -1)"""
    newer = replace(GALLERY, migrations=(*GALLERY.migrations, script))
    EncryptedFile(gallery.path, PASSPHRASE, newer).close()
    stale = iter([2])
    monkeypatch.setattr(migrations, "version_of", lambda connection: next(stale, None) or cipher.version_of(connection))
    with closing(EncryptedFile(gallery.path, PASSPHRASE, newer)) as file:
        assert file.query("SELECT count(*), (SELECT sum(count < 0) FROM counters) FROM samples") == [(1, 1)]


def test_a_journal_left_behind_is_not_played_into_a_new_gallery():
    Path("g.irisdb-journal").write_bytes(b"of an earlier file")
    with pytest.raises(GalleryError, match="journal: it belongs to an earlier"):
        Gallery.open("g.irisdb", PASSPHRASE, create=True)


def test_a_name_that_looks_like_a_uri_is_a_name():
    Gallery.open("file:g.irisdb", PASSPHRASE, create=True).close()
    assert [path.name for path in Path().glob("*irisdb")] == ["file:g.irisdb"]
