"""A person's consent to be enrolled."""

from dataclasses import dataclass

from irisdesk.core.messages import Code


class ConsentMethod(Code):
    VERBAL = "verbal", "given verbally"
    SIGNED_FORM = "signed_form", "given on a signed form"
    GUARDIAN = "guardian", "given by a guardian"
    LIST = "list", "given in a list"
    OTHER = "other", "given"


@dataclass(frozen=True)
class Consent:
    """Whether a person agreed to have their irises stored.

    Attributes:
        given: True, False for a refusal, or None if nothing was recorded. Nobody is stored against a refusal.
        method: How it was given.
        at: When, as an ISO 8601 date or time. If it is left empty, the time of enrolment is stored.
        note: Any text, up to 200 characters. It is never interpreted, and is erased with the person.
        version: Which of the site's consent texts they agreed to, if it has any.

    Example:
        >>> Consent(True, ConsentMethod.GUARDIAN, "2026-03-25", "form 12").english
        'form 12'
    """

    given: bool | None = None
    method: ConsentMethod | None = None
    at: str = ""
    note: str = ""
    version: str = ""

    @property
    def english(self) -> str:
        """The note, or else the method. It is empty if nothing was recorded."""
        return self.note or ((self.method or ConsentMethod.OTHER).english if self.given else "")
