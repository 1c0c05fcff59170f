"""Random histories of a gallery, through the API and the commands, against a simple model."""

import contextlib
import copy
import io
import itertools
import json
import os
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from irisdesk import Consent, Gallery
from irisdesk.cli import main
from irisdesk.core.errors import GalleryError
from irisdesk.storage.cipher import random_key
from tests.support.eyes import LEFT, RIGHT, small
from tests.support.galleries import file_of, frame_counts, record, record_under_passphrase
from tests.support.pages import in_clear

IDS, SIDES = st.sampled_from("ABC"), st.sampled_from([LEFT, RIGHT])
EYES = st.tuples(st.integers(1, 4), SIDES, st.integers(0, 1))  # who is really shown, the side, the take
WAYS = {"operator": st.sampled_from(["Op 1", "Op 2", "Op 3"]), "by_command": st.booleans()}
OFTEN = st.sampled_from([True, True, True, False])


@dataclass
class Person:
    name: str
    note: str
    images: set = field(default_factory=set)

    @property
    def eyes(self):
        return {(who, side) for who, side, _ in self.images}


class GalleryHistory(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.outside = Path(tempfile.mkdtemp(dir=".")).resolve(), Path(tempfile.mkdtemp(dir="."))
        # Raw keys open at once, and let the test read every page.
        self.gallery = Gallery.open(self.folder / "g.irisdb", random_key(), create=True)
        self.people, self.erasures, self.backups, self.frames = {}, [], [], []
        self.typed = {subject: set() for subject in "ABC"}
        self.forgotten, self.numbers, self.entries = set(), itertools.count(), []

    def teardown(self):
        self.gallery.close()
        shutil.rmtree(self.folder), shutil.rmtree(self.outside)

    def text_about(self, subject):
        self.typed[subject].add(text := f"<text {next(self.numbers)}>")
        return text

    def command(self, operator, *arguments, **environment):
        os.environ.update(IRISDESK_PASSPHRASE=self.gallery.passphrase, **environment)
        out = io.StringIO()
        try:
            with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()):
                main([*map(str, arguments), "--gallery", str(self.gallery.path), "--operator", operator, "--json"])
        except SystemExit as stopped:
            return stopped.code, [json.loads(line) for line in out.getvalue().splitlines()]
        finally:
            for name in environment:
                del os.environ[name]

    def file(self, image):
        path = self.outside / f"{'-'.join(map(str, image))}.png"
        path.write_bytes(small(*image).png)
        return path.resolve()

    def logged(self, operator, *expected):
        """The log only grows, by these entries, under whoever acted."""
        entries = [(one.at, one.operator, one.action, one.subject) for one in self.gallery.log.entries()]
        assert entries[: len(self.entries)] == self.entries
        assert {one[1:] for one in entries[len(self.entries) :]} == {(operator, *one) for one in expected}
        self.entries = entries

    def apply(self, subject, images, agrees, anew, same_person, name, note):
        """What the rules should do: whether the person is stored, and the entries that this makes."""
        known, eyes = self.people.get(subject), {(who, side) for who, side, _ in images}
        own = known.eyes if known else set()
        barred = not known and subject in self.erasures
        elsewhere = any(eyes & other.eyes for other in self.people.values() if other is not known)
        two_for_a_side = len({side for _, side in eyes | own}) < len(eyes | own)
        unproven = known and not eyes & own and not same_person
        if not agrees or (barred and not anew) or elsewhere or two_for_a_side or unproven:
            return False, []
        person = self.people.setdefault(subject, Person(name, note))
        changed, person.images = not person.images >= set(images), person.images | set(images)
        return True, [("enrol", subject)] * changed + [("consented_anew", subject)] * barred

    def details(self, subject):
        return self.people[subject].name if subject in self.people else self.text_about(subject), self.text_about(
            subject
        )

    @rule(subject=IDS, image=EYES, agrees=OFTEN, anew=st.booleans(), **WAYS)
    def enrol(self, subject, image, agrees, anew, operator, by_command):
        name, note = self.details(subject)
        stored, entries = self.apply(subject, [image], agrees, anew, True, name, note)
        if by_command:
            options = ["--name", name, "--consent", note if agrees else "no", *["--consented-anew", subject] * anew]
            status, _ = self.command(
                operator, "enroll", self.file(image), "--subject", subject, "--eye", image[1], *options
            )
            assert status == (not stored)
        else:
            details = {"name": name, "consent": Consent(agrees, note=note), "consented_anew": anew}
            assert (
                self.gallery.acting_as(operator).enroll(subject, image[1], small(*image), **details).enrolled == stored
            )
        self.logged(operator, *entries)

    @rule(
        rows=st.lists(st.tuples(IDS, EYES, st.sampled_from(["yes"] * 6 + ["", "não"])), min_size=1, max_size=4),
        anew=st.booleans(),
        same_person=st.booleans(),
        dry_run=st.sampled_from([False, False, False, True]),
        operator=WAYS["operator"],
    )
    def import_manifest(self, rows, anew, same_person, dry_run, operator):
        before, outcomes, entries, details, options = copy.deepcopy(self.people), {}, [], {}, ["--dry-run"] * dry_run
        for subject in dict.fromkeys(row[0] for row in rows):
            images, cells = zip(*(row[1:] for row in rows if row[0] == subject), strict=True)
            details[subject] = self.details(subject)
            outcomes[subject], made = self.apply(
                subject, images, set(cells) == {"yes"}, anew, same_person, *details[subject]
            )
            entries += made
            options += ["--consented-anew", subject] * anew + ["--same-person", subject] * same_person
        lines = [
            f"{self.file(eye)},{subject},{eye[1]},{cell},{','.join(details[subject])}" for subject, eye, cell in rows
        ]
        manifest = self.outside / "m.csv"
        manifest.write_text("\n".join(["path,subject,eye,consent,name,consent note", *lines]), "utf-8")
        _, printed = self.command(operator, "enroll", "--manifest", manifest, *options)
        assert [row["enrolled"] for row in printed] == [outcomes[row[0]] for row in rows]
        if dry_run:
            self.people, entries = before, []
        self.logged(operator, *entries)

    @precondition(lambda self: self.people)
    @rule(data=st.data(), **WAYS)
    def rename(self, data, operator, by_command):
        subject = data.draw(st.sampled_from(sorted(self.people)))
        name = self.people[subject].name = self.text_about(subject)
        if by_command:
            self.command(operator, "gallery", "rename", subject.lower(), name)
        else:
            self.gallery.acting_as(operator).people.rename(subject.lower(), name)
        self.logged(operator, ("rename", subject))

    @precondition(lambda self: self.people)
    @rule(data=st.data(), labelled=st.booleans(), under_passphrase=st.booleans(), operator=WAYS["operator"])
    def record_someone(self, data, labelled, under_passphrase, operator):
        subject = data.draw(st.sampled_from(sorted(self.people)))
        eye, label = min(self.people[subject].eyes), subject if labelled else ""
        if under_passphrase:
            record_under_passphrase(self.gallery, (small(*eye, 2), label))
        else:
            record(self.gallery.acting_as(operator).recordings.start(), (small(*eye, 2), label))
        self.frames.append([(eye, label)])
        self.logged(operator, *[("recording_started", "")] * (not under_passphrase))

    @precondition(lambda self: self.people)
    @rule(data=st.data(), **WAYS)
    def erase(self, data, operator, by_command):
        subject = data.draw(st.sampled_from(sorted(self.people)))
        person = self.people.pop(subject)
        traces = [one.template.to_bytes()[:64] for one in self.gallery.matcher.templates() if one.subject == subject]
        if by_command:
            assert self.command(operator, "gallery", "erase", subject)[0] == 0
        else:
            self.gallery.acting_as(operator).people.erase(subject)
        self.erasures.append(subject)
        self.forgotten |= self.typed[subject]
        self.frames = [
            [(eye, by) for eye, by in one if eye not in person.eyes and by != subject] for one in self.frames
        ]
        self.logged(operator, ("erase", subject))
        for image in (*person.images, *((*eye, 2) for eye in person.eyes)):
            traces += [small(*image).template.to_bytes()[:64], small(*image).png[200:264], small(*image).digest]
        pages = self.everything_in_clear()
        assert not [trace for trace in traces if trace in pages]

    @rule(**WAYS)
    def back_up(self, operator, by_command):
        path = self.outside / f"backup-{len(self.backups)}"
        if by_command:
            self.command(operator, "gallery", "backup", path)
        else:
            self.gallery.acting_as(operator).upkeep.backup(path)
        self.backups.append((path, self.gallery.passphrase, copy.deepcopy(self.people), len(self.erasures)))
        self.logged(operator, ("backup", ""))

    @precondition(lambda self: self.backups)
    @rule(data=st.data(), discard=st.booleans(), **WAYS)
    def restore(self, data, discard, operator, by_command):
        path, passphrase, people, erasures = data.draw(st.sampled_from(self.backups))
        people = {subject: one for subject, one in people.items() if subject not in self.erasures[erasures:]}
        loses = any(
            (old := people.get(subject)) is None
            or (old.name, old.note) != (now.name, now.note)
            or not now.images <= old.images
            for subject, now in self.people.items()
        )
        if by_command:
            options = ["--discard-newer"] * discard
            done = not self.command(
                operator, "gallery", "restore", path, *options, IRISDESK_BACKUP_PASSPHRASE=passphrase
            )[0]
        else:
            done = False
            with contextlib.suppress(GalleryError):
                done = bool(self.gallery.acting_as(operator).upkeep.restore(path, passphrase, discard_newer=discard))
        assert done == (discard or not loses)
        if done:
            self.people = copy.deepcopy(people)
        self.logged(operator, *[("restore", "")] * done)

    @rule(**WAYS)
    def change_passphrase(self, operator, by_command):
        new = random_key()
        if by_command:
            assert self.command(operator, "gallery", "passphrase", IRISDESK_NEW_PASSPHRASE=new)[0] == 0
            self.gallery.close()
            self.gallery = Gallery.open(self.gallery.path, new)
        else:
            self.gallery.acting_as(operator).upkeep.change_passphrase(new)
        self.logged(operator, ("passphrase_changed", ""))

    def everything_in_clear(self):
        """Every page of every file beside the gallery. A file that is neither it nor a recording is a leak."""
        keys = {self.gallery.path: self.gallery.passphrase}
        for path in self.gallery.recordings.paths():
            with self.gallery.recordings.open(path) as recording:
                keys[path] = recording.file.passphrase
        assert {path for path in self.folder.rglob("*") if path.is_file()} == keys.keys()
        return b"".join(in_clear(path, key) for path, key in keys.items())

    @invariant()
    def agrees_with_the_model(self):
        assert {
            one.id: (
                one.name,
                one.consent.given,
                one.consent.note,
                {(at.eye, at.digest) for at in self.gallery.images.of(one.id)},
            )
            for one in self.gallery.people
        } == {
            subject: (one.name, True, one.note, {(image[1], small(*image).digest) for image in one.images})
            for subject, one in self.people.items()
        }
        assert frame_counts(self.gallery) == list(map(len, self.frames))

    @invariant()
    def no_text_about_the_erased_remains(self):
        pages = self.everything_in_clear()
        assert not [text for text in self.forgotten if text.encode() in pages]
        assert "<text" not in str(file_of(self.gallery).query("SELECT * FROM log"))


TestGalleryHistory = GalleryHistory.TestCase
TestGalleryHistory.settings = settings(
    max_examples=int(os.environ.get("IRISDESK_HISTORIES", 8)), stateful_step_count=40
)
