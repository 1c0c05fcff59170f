"""The one door to a gallery, for the window, the commands and programs. The rules and the log are behind it."""

from irisdesk.gallery.accounts import Account, Role
from irisdesk.gallery.maintenance.restoring import Restored
from irisdesk.service.accounts import has_accounts
from irisdesk.service.gallery import Gallery, default_gallery_path
from irisdesk.service.roles import Right
from irisdesk.service.unlocking import Unlocker

__all__ = ["Account", "Gallery", "Restored", "Right", "Role", "Unlocker", "default_gallery_path", "has_accounts"]
