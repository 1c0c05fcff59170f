"""Looking people up, renaming and erasing them, and taking their images out."""

from collections import Counter
from collections.abc import Iterable

from irisdesk.core.arrays import Grey
from irisdesk.core.subjects import checked_text, subject_id
from irisdesk.enrolment.saving import rename
from irisdesk.gallery import Action, LogEntry, StoredImage
from irisdesk.gallery.maintenance.erasing import erase
from irisdesk.gallery.people import Directory
from irisdesk.gallery.store import Store
from irisdesk.service.actor import Acting


class People(Directory, Acting):
    """`Gallery.people`. Iterating over it gives each `Subject` in the order of their IDs, and `len` counts them."""

    def __init__(self, store: Store, operator: str) -> None:
        Directory.__init__(self, store.file)
        Acting.__init__(self, store, operator)

    def rename(self, subject: str, name: str) -> None:
        """Change a person's name, and log that it was changed. The log holds neither name.

        Args:
            subject: Their ID.
            name: Up to 200 characters. An empty one removes the name.

        Raises:
            IrisdeskError: Nobody has this ID.
        """
        with self._change() as change:
            rename(change, self.get(subject).id, checked_text(name, "name"))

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
        return erase(self._store, self._operator, subject_id(subject), even_if_absent)


class Images(Acting):
    """`Gallery.images`: the stored enrolment images."""

    def of(self, subject: str | None = None) -> list[StoredImage]:
        """Everyone's or one person's, oldest first."""
        return self._store.samples.of(subject)

    def pixels(self, image: StoredImage) -> Grey:
        return self._store.samples.pixels(image)

    def log_export(self, subjects: Iterable[str], form: str) -> None:
        """Call it before images are written in clear, with the subject of each. `form` is a code."""
        with self._change() as change:
            for subject, count in Counter(subjects).items():
                change.log(Action.EXPORT, subject, images=count, format=form)
