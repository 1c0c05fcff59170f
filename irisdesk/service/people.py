"""Looking people up, renaming and erasing them, and taking their images out."""

from collections import Counter
from collections.abc import Iterable, Mapping

from irisdesk.core.arrays import Grey
from irisdesk.core.subjects import checked_text, subject_id
from irisdesk.enrolment.saving import rename
from irisdesk.gallery import Action, LogEntry, StoredImage
from irisdesk.gallery import lineage as keys
from irisdesk.gallery.lineage import editing
from irisdesk.gallery.maintenance.correcting import correct
from irisdesk.gallery.maintenance.erasing import erase
from irisdesk.gallery.people import Directory
from irisdesk.gallery.store import Store
from irisdesk.service.actor import Acting, Actor
from irisdesk.service.roles import Right


class People(Directory, Acting):
    """`Gallery.people`. Iterating over it gives each `Subject` in the order of their IDs, and `len` counts them."""

    def __init__(self, store: Store, actor: Actor) -> None:
        Directory.__init__(self, store.file)
        Acting.__init__(self, store, actor)

    def rename(self, subject: str, name: str) -> None:
        """Change a person's name, and log that it was changed. The log holds neither name.

        Args:
            subject: Their ID.
            name: Up to 200 characters. An empty one removes the name.

        Raises:
            IrisdeskError: Nobody has this ID.
        """
        with self._change(Right.CORRECT) as change, editing(self._store, subject := self.get(subject).id):
            rename(change, subject, checked_text(name, "name"))

    def correct_id(self, subject: str, new_id: str, *, consented_anew: bool = False) -> str:
        """Give a person the ID that they should have had. Their notes and recorded frames follow.

        If the new ID is on the site's list, its row takes the place of whatever the old one's gave them.

        Args:
            subject: Their present ID.
            new_id: It must be free.
            consented_anew: States that the person who was erased under the new ID is this one, and has agreed again.

        Returns:
            The new ID as it is stored.
        """
        with self._change(Right.CORRECT) as change:
            return correct(self._store, change, self.get(subject).id, {keys.ID: subject_id(new_id)}, consented_anew)

    def set_fields(self, subject: str, fields: Mapping[str, str]) -> None:
        """Change or add these extra fields. An empty value removes one. The log holds only how many changed."""
        with self._change(Right.CORRECT) as change:
            correct(self._store, change, self.get(subject).id, field_details(fields))

    def erase(self, subject: str, *, even_if_absent: bool = False) -> LogEntry:
        """Remove a person for good: name, consent, images, templates, scores, notes and recorded frames.

        Their ID stays in the log, and is refused from then on until someone states that they have consented anew.

        Args:
            subject: Their ID. It may be that of someone who was recorded but never stored.
            even_if_absent: Log the erasure and keep the ID out although the gallery does not know it, as when an
                erasure has to be repeated after a restore.

        Returns:
            The receipt, which is also in the log.

        Raises:
            IrisdeskError: Nobody has this ID; or a recording is damaged or out of reach. The message then says what
                is left, and the person stays in the gallery, so that the erasure can be repeated.
        """
        self._require(Right.ERASE)
        return erase(self._store, self._operator, subject_id(subject), even_if_absent)


def field_details(fields: Mapping[str, str]) -> dict[str, str]:
    """As a person's lineage keys them."""
    return {
        keys.FIELD + checked_text(name, "field's name", required=True): checked_text(value, f"field {name}")
        for name, value in fields.items()
    }


class Images(Acting):
    """`Gallery.images`: the stored enrolment images."""

    def of(self, subject: str | None = None) -> list[StoredImage]:
        """Everyone's or one person's, oldest first."""
        return self._store.samples.of(subject)

    def pixels(self, image: StoredImage) -> Grey:
        return self._store.samples.pixels(image)

    def log_export(self, subjects: Iterable[str], form: str) -> None:
        """Call it before images are written in clear, with the subject of each. `form` is a code."""
        with self._change(Right.EXPORT) as change:
            for subject, count in Counter(subjects).items():
                change.log(Action.EXPORT, subject, images=count, format=form)
