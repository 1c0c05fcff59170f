"""Verdicts and distances in plain words."""

from typing import NamedTuple

from irisdesk.cameras import Fault, Feed, Origin
from irisdesk.gui.language import marked, tr, worded
from irisdesk.gui.live.fakes import why_refused
from irisdesk.liveness.codes import Prompt
from irisdesk.quality import of_a_file
from irisdesk.recognition import Comparison, Decision
from irisdesk.station.explaining import Explanation
from irisdesk.station.frames import AnalysedFrame
from irisdesk.station.recognition import Outcome, Verdict

_NOBODY_ENROLLED = marked("Nobody is enrolled yet. Open Enrol to add the first person.")


class Headline(NamedTuple):
    text: str
    tone: str
    subline: str


def no_picture(feed: Feed | None) -> Headline | None:
    """What to say in place of a verdict while the station cannot see."""
    if feed is None:
        return Headline(tr("No camera"), "warn", tr("Plug one in, or drop two image files here to compare them."))
    if feed.error and feed.fault is not Fault.STROBING:
        return Headline(tr("No picture"), "warn", tr("Nobody can be recognised until the camera works."))
    return None


def headline_of(verdict: Verdict, gallery_size: int, analysed: AnalysedFrame | None) -> Headline:
    who, claim = verdict.name or verdict.subject, verdict.claim
    match verdict.outcome:
        case Outcome.NOBODY if analysed is None:
            return Headline(tr("Starting…"), "soft", tr("Waiting for the camera's first picture."))
        case Outcome.NOBODY if not gallery_size:
            return Headline(tr("Ready"), "soft", tr(_NOBODY_ENROLLED))
        case Outcome.NOBODY if claim:
            return Headline(tr("Ready"), "soft", tr("Verifying {id}. Look into the camera.", id=claim))
        case Outcome.NOBODY:
            return Headline(tr("Ready"), "soft", tr("Look into the camera."))
        case Outcome.LOOKING if claim:
            return Headline(tr("Looking…"), "", tr("Verifying {id}. Follow the instruction on the picture.", id=claim))
        case Outcome.LOOKING:
            advice = analysed.best.quality if analysed else None
            unusable = advice and not advice.usable and worded(advice.advice_code)
            return Headline(tr("Looking…"), "", unusable or tr("Keep looking into the camera."))
        case Outcome.PENDING:
            prompt = analysed.liveness_of(analysed.best).prompt if analysed else None
            if prompt not in (None, Prompt.BLINK):
                return Headline(tr("Checking…"), "warn", tr("Waiting for the challenge."))
            return Headline(tr("Checking…"), "warn", tr("Waiting for a sign of life, such as a blink."))
        case Outcome.AMBIGUOUS:
            count = len(verdict.found.matches) if verdict.found else 0
            text = tr("⚠ Matches two people") if count == 2 else tr("⚠ Matches {count} people", count=count)
            return Headline(text, "warn", tr("Nobody is named. One person may be enrolled twice; check these records."))
        case Outcome.CANNOT_TELL if verdict.advice:
            said = of_a_file(verdict.advice) if analysed and analysed.origin is Origin.STILLS else verdict.advice
            return Headline(tr("⚠ Cannot tell"), "warn", tr("No picture was good enough. {advice}", advice=said))
        case Outcome.HELD:
            subline = tr("Nobody is named until a supervisor decides the case, under Site.")
            return Headline(tr("⚠ Held for review"), "warn", subline)
        case Outcome.CANNOT_TELL:
            return Headline(
                tr("⚠ Cannot tell"), "warn", tr("Why: {cause}.", cause=verdict.cause) if verdict.cause else ""
            )
        case Outcome.UNKNOWN_ID:
            return Headline(tr("No such ID"), "warn", tr("Nobody is enrolled as {id}.", id=claim))
        case Outcome.SUSPECT:
            return Headline(tr("✕ Possible fake"), "bad", why_refused(analysed))
        case Outcome.RECOGNISED if claim:
            return Headline(f"✓ {who}", "good", tr("Verified as {id}.", id=verdict.subject))
        case Outcome.RECOGNISED:
            return Headline(f"✓ {who}", "good", tr("Recognised as {id}.", id=verdict.subject))
        case Outcome.STRANGER if claim:
            return Headline(tr("✕ Not verified"), "bad", tr("This eye is not {id}'s.", id=claim))
        case Outcome.STRANGER:
            subline = tr("This eye is not in the gallery.") if gallery_size else tr(_NOBODY_ENROLLED)
            return Headline(tr("✕ Not recognised"), "bad", subline)


def headline_of_files(shown: Explanation, first: str, second: str) -> Headline:
    comparison = shown.comparison
    assert comparison
    assert shown.second
    eyes = ((first, shown.probe), (second, shown.second))
    if empty := next((name for name, eye in eyes if eye.template is None), None):
        return Headline(tr("⚠ Cannot tell"), "warn", tr("No iris is found in {file}.", file=empty))
    if comparison.decision is Decision.CANNOT_TELL:
        return Headline(tr("⚠ Cannot tell"), "warn", tr("Why: {cause}.", cause=comparison.cause))
    text, tone = (tr("✓ The same eye"), "good") if comparison.match else (tr("✕ Different eyes"), "bad")
    if fake := next((name for name, eye in eyes if eye.suspect), None):
        return Headline(text, "warn", tr("But {file} looks like a fake, and a station would refuse it.", file=fake))
    return Headline(text, tone, distance_in_words(comparison))


def distance_in_words(comparison: Comparison) -> str:
    return tr(
        "Distance {distance:.3f}. A match needs {threshold:.3f} or less.",
        distance=comparison.distance,
        threshold=comparison.threshold,
    )


def reasons_of(verdict: Verdict, briefly: bool) -> str:
    if verdict.found is None or not verdict.found.candidates:
        return tr("The distance to the closest enrolled eye, and a map of where the two agree, appear here.")
    best = verdict.found.candidates[0].comparison
    lines = [distance_in_words(best)]
    if best.match:
        lines.append(tr("Chance that a stranger comes this close: {odds}.", odds=best.risk_message))
    if not briefly:
        if best.risk.frame:
            lines.append(tr("Each frame is another try, so the threshold tightens as you look."))
        lines.append(tr("Eyes searched: {count:,}", count=verdict.found.gallery_size))
    return "\n".join(lines)
