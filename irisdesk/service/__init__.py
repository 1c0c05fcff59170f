"""The one door to a gallery, for the window, the commands and programs. The rules and the log are behind it."""

from irisdesk.service.gallery import Gallery, default_gallery_path
from irisdesk.service.unlocking import Unlocker

__all__ = ["Gallery", "Unlocker", "default_gallery_path"]
