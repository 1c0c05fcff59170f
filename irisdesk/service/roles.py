"""What each role may do."""

from irisdesk.core.messages import Code
from irisdesk.gallery.accounts import Role


class Right(Code):
    """Every role may also look people up, and read the log, the cases and the day's report."""

    ENROL = "enrol", "enrol, recognise or record people"
    AUDIT = "audit", "file an audit's findings"
    OVERRIDE = "override", "pass a duplicate, a mismatch or a suspected fake"
    CORRECT = "correct", "change a person's ID, name or fields"
    ERASE = "erase", "erase people or recordings"
    EXPORT = "export", "take images or people out of the gallery"
    CHANGE_LIMITS = "change_limits", "change the limits"
    DECIDE = "decide", "decide a case"
    MANAGE = "manage", "change the site's list, settings or accounts, receive a bundle or restore a backup"
    OWN = "own", "do what needs the gallery's passphrase"


RIGHTS = {
    Role.OPERATOR: frozenset({Right.ENROL}),
    Role.AUDITOR: frozenset({Right.AUDIT}),
    Role.SUPERVISOR: frozenset(Right) - {Right.OWN},
    Role.OWNER: frozenset(Right),
}
