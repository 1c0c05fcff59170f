"""Short ways into a gallery, and behind its door."""

import shutil
from pathlib import Path
from unittest.mock import patch

from irisdesk import Consent, ConsentMethod
from irisdesk.enrolment import EnrolmentRequest, OfferedImage
from irisdesk.formats.roster import read_roster
from irisdesk.gallery.cases import CaseTable
from irisdesk.storage.recordings import Recording, new_recording_path

HERE = ("--gallery", "people.irisdb")
LIST = "ID,Name,Village,Card\nA1,Zoë Adé,North,880417\nA2,Bo,South,880425\nA3,Cy,North,880433\n"
VERBAL = Consent(True, ConsentMethod.VERBAL)


def file_of(gallery):
    return gallery._store.file


def submit(gallery, subject, *samples, **details):
    """Each sample is a side and an analysis."""
    images = [OfferedImage(side, sample) for side, sample in samples]
    return gallery.enroller.submit(EnrolmentRequest(subject, images, **details))


def slip_in(gallery, subject, *samples, **details):
    """Stores a duplicate that nobody has ruled on, as if the check had missed it."""
    objection = submit(gallery, subject, *samples, **details).objection
    with patch.object(CaseTable, "decide"):
        return submit(gallery, subject, *samples, overruled={objection.key: "twins"}, **details)


def put_on_list(gallery, text=LIST, **options):
    Path("list.csv").write_text(text, "utf-8")
    return gallery.roster.add(read_roster(Path("list.csv")), **options)


def with_accounts(gallery):
    """The gallery as an operator, and as a supervisor."""
    for name, role in (("boss", "supervisor"), ("op", "operator")):
        gallery.accounts.add(name, role, "a long password")
    return [gallery.signed_in(name, "a long password") for name in ("op", "boss")]


def eyes_of(gallery):
    return {person.id: person.eyes for person in gallery.people}


def actions(gallery):
    return [entry.action for entry in gallery.log.entries()]


def record(recording, *frames):
    """Each frame is an analysis and its subject. They are too far apart to be erased as each other's neighbours."""
    with recording:
        for number, (frame, subject) in enumerate(frames):
            templates = [(frame.template.algorithm, frame.template.to_bytes())]
            recording.add_frame(10.0 * number, subject, {}, frame.png, templates)
    return recording.file.path


def record_under_passphrase(gallery, *frames):
    """As the first release did, and as `capture` does."""
    folder = gallery.path.with_name(f"{gallery.path.name}.sessions")
    return record(Recording(new_recording_path(folder), gallery.passphrase, create=True), *frames)


def frame_counts(gallery):
    counts = []
    for path in gallery.recordings.paths():
        with gallery.recordings.open(path) as recording:
            counts.append(len(recording.frames()))
    return counts


def copy_stored(name, folder="."):
    shutil.copytree(Path(__file__).parents[1] / "stored" / name, folder, dirs_exist_ok=True)
