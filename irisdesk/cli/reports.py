"""Commands that write reports."""

from pathlib import Path
from typing import Annotated

import typer

from irisdesk.cli.options import AsJson, Fmr, Out
from irisdesk.cli.output import emit, progress_bar, tell


def evaluate(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A manifest, or a folder for each subject.")],
    out: Out,
    fmr: Fmr = None,
    as_json: AsJson = False,
) -> None:
    """Measure error rates over all pairs of labelled images."""
    from irisdesk import evaluation
    from irisdesk.errors import file_faults
    from irisdesk.formats.folders import list_images
    from irisdesk.recognition import Risk

    risk = Risk.allowing(fmr)
    with file_faults(path):
        path.stat()
    entries = list_images([path])
    with file_faults(out):
        out.mkdir(parents=True, exist_ok=True)  # fail now, not after the work
    metrics = evaluation.write_evaluation(evaluation.evaluate(entries, risk, progress_bar), out, str(path))
    if metrics["failures"]:
        tell(f"{len(metrics['failures']):,} images gave no template; the report lists them.")
    summary = (
        "{images:,} images. At the threshold of {threshold:.3f}: "
        "{false_matches:,} false matches in {impostor_pairs:,} pairs, "
        "{false_non_matches:,} false non-matches in {genuine_pairs:,}."
    )
    emit(metrics, f"{summary.format(**metrics)} Report: {out / 'report.html'}", as_json)
