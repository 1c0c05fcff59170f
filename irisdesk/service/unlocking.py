"""Opens the galleries and recordings that a user names as input."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from irisdesk.core.errors import GalleryError, PassphraseError, SignInError
from irisdesk.gallery.schema import GALLERY
from irisdesk.service.gallery import Gallery
from irisdesk.storage.passphrase import RECORDINGS_SUFFIX, gallery_beside
from irisdesk.storage.recordings import RECORDING, Recording


class Unlocker:
    """Each gallery is opened once, and stays open for as long as anything reads from it."""

    def __init__(
        self,
        passphrase_for: Callable[[Path], str],
        own: Gallery | None = None,
        open_gallery: Callable[[Path], Gallery] | None = None,
    ) -> None:
        """`own` is a gallery that is open already. Others are opened with their passphrase, or by `open_gallery`."""
        self._passphrase_for, self._own = passphrase_for, own
        self._open_gallery = open_gallery or (lambda path: Gallery.open(path, passphrase_for(path)))
        self._galleries = {own.path.resolve(): own} if own else {}

    def gallery(self, path: Path) -> Gallery:
        if path.resolve() not in self._galleries:
            GALLERY.require(path)
            self._galleries[path.resolve()] = self._open_gallery(path)
        return self._galleries[path.resolve()]

    def is_own(self, path: Path) -> bool:
        """Whether it is the gallery that is open already, or one of its recordings."""
        own = self._own
        return own is not None and path.resolve() in (own.path.resolve(), *own.recordings.paths())

    def owner_of(self, recording: Path) -> Gallery | None:
        """The gallery in whose folder it lies, if that opens."""
        if self.is_own(recording):
            return self._own
        if (path := gallery_beside(recording)) and GALLERY.recognises(path):
            try:
                return self.gallery(path)
            except SignInError:
                raise
            except GalleryError:
                pass  # the recording may still open with the passphrase alone
        return None

    def recording(self, path: Path) -> Recording:
        RECORDING.require(path)
        for gallery in filter(None, (self.owner_of(path), self._own)):
            with suppress(PassphraseError):
                return gallery.recordings.open(path)
        passphrase = self._passphrase_for(path)
        try:
            return Recording(path, passphrase)
        except PassphraseError as error:
            raise PassphraseError(
                f"{error}. A station's recording opens only in the folder GALLERY{RECORDINGS_SUFFIX} beside its "
                "gallery; 'gallery recordings copy' makes one that opens anywhere"
            ) from None
