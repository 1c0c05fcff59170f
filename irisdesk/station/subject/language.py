"""The subject's language lasts for one person's turn."""

from irisdesk.station.enrolment import EnrolmentState
from irisdesk.station.subject.prompts import SubjectPrompt

_GONE_AFTER_S = 20.0  # long enough to take glasses off, or to be sent from Recognise to Enrol


class SubjectLanguage:
    def __init__(self, default: str) -> None:
        self.default = default  # the site's
        self._chosen = ""
        self._last_seen: float | None = None
        self._is_enrolling = self._is_thanked = self._is_over = False

    @property
    def code(self) -> str:
        return self._chosen or self.default

    def choose(self, code: str) -> None:
        """It waits for its person, however long they take to come."""
        self._chosen, self._last_seen, self._is_over = code, None, False

    def follow(self, state: object, prompt: SubjectPrompt, in_view: bool, now: float) -> None:
        """A turn is over once the person has been thanked, or their enrolment given up, or they have gone."""
        is_thanked = prompt is SubjectPrompt.DONE
        # An enrolment outlasts a visit to another tab.
        is_enrolling = state.details is not None if isinstance(state, EnrolmentState) else self._is_enrolling
        if (is_thanked and not self._is_thanked) or (self._is_enrolling and not is_enrolling):
            self._is_over = True
        self._is_thanked, self._is_enrolling = is_thanked, is_enrolling
        is_awaited = is_enrolling or isinstance(state, EnrolmentState)
        if in_view or (is_awaited and self._last_seen is not None):
            self._last_seen = now
        has_gone = self._last_seen is not None and now - self._last_seen > _GONE_AFTER_S
        if has_gone or (self._is_over and not is_thanked):
            self.choose("")
