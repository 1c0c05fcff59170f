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
    OWN = "own", "do this without the gallery's passphrase"


class Denial(Code):
    ASK_SUPERVISOR = "ask_supervisor", "{name} is signed in as {role}, and may not {right}; ask a supervisor"
    ASK_OWNER = "ask_owner", "{name} is signed in as {role}, and may not {right}; ask the owner"
    SIGN_IN_AGAIN = "sign_in_again", "the account {name} was removed, or has a new password; sign in again"
    ACCOUNT_TAKEN = "account_taken", "{name} already has an account"


RIGHTS = {
    Role.OPERATOR: frozenset({Right.ENROL}),
    Role.AUDITOR: frozenset({Right.AUDIT}),
    Role.SUPERVISOR: frozenset(Right) - {Right.OWN},
    Role.OWNER: frozenset(Right),
}
