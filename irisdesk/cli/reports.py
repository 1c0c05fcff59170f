"""Commands that write reports."""

from pathlib import Path
from typing import Annotated

import typer

from irisdesk.cli.options import AsJson, Columns, Fmr, GalleryFile, Layout, Out, Scheduler
from irisdesk.cli.output import emit, progress_bar, tell
from irisdesk.cli.unlock import open_gallery
from irisdesk.core.errors import InputError

Encoders = Annotated[
    list[str] | None,
    typer.Option(
        "--encoder",
        metavar="NAME",
        help="default, masek, ma, ko, rathgeb, context, monro, daugman, wildes, haar, sift, fragile-masked, "
        "fragile-distance, fragile-sum or fragile-product. Repeat it to compare.",
    ),
]
Segmenters = Annotated[
    list[str] | None,
    typer.Option("--segmenter", metavar="NAME", help="default, daugman or wildes. Repeat it to compare."),
]


def evaluate(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A manifest, or a folder for each subject.")],
    out: Out,
    encoders: Encoders = None,
    segmenters: Segmenters = None,
    pairs: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Compare only these pairs: two images of PATH on each line.")
    ] = None,
    fmr: Fmr = None,
    columns: Columns = None,
    layout: Layout = "",
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Measure error rates over all pairs of labelled images, or over a list of pairs."""
    from irisdesk.cli.batch import inputs_with, set_for_report
    from irisdesk.evaluation import Method, evaluate_methods, evaluate_pairs, write_evaluation
    from irisdesk.formats.pairs import read_pairs
    from irisdesk.recognition import Risk
    from irisdesk.reports.figures import counted, percent
    from irisdesk.runtime.cluster import on_cluster

    risk, methods = Risk.allowing(fmr), Method.combine(encoders or (), segmenters or ())
    entries = set_for_report(inputs_with(columns, layout), path, out, need_labels=pairs is None)
    with on_cluster(scheduler):
        evaluations = (
            evaluate_pairs(entries, read_pairs(pairs, entries), methods, risk, progress_bar)
            if pairs
            else evaluate_methods(entries, methods, risk, progress_bar)
        )
        metrics = write_evaluation(evaluations, out, str(path))
    for note in metrics["notes"]:
        tell(note)
    summary = (
        f"{counted(metrics['images'], 'image')}. At the threshold of {metrics['threshold']:.3f}: "
        f"{counted(metrics['false_matches'], 'false match')} in {counted(metrics['impostor_pairs'], 'pair')}, "
        f"{counted(metrics['false_non_matches'], 'false non-match')} in {metrics['genuine_pairs']:,}."
    )
    if others := metrics["other_methods"]:
        rates = ", ".join(f"{one['method']} {percent(one['eer'])}" for one in (metrics, *others))
        summary = f"{counted(metrics['images'], 'image')}. Equal error rates: {rates}."
    emit(metrics, f"{summary} Report: {out / 'report.html'}", as_json)


def ageing(
    out: Out,
    path: Annotated[
        Path | None,
        typer.Argument(
            metavar="[PATH]", help="A manifest with a date or session column, or a gallery. Default: your gallery."
        ),
    ] = None,
    encoders: Encoders = None,
    segmenters: Segmenters = None,
    split: Annotated[
        float | None, typer.Option(metavar="DAYS", help="A longer lapse counts as long. Default: from the dates.")
    ] = None,
    gallery: GalleryFile = None,
    fmr: Fmr = None,
    columns: Columns = None,
    layout: Layout = "",
    as_json: AsJson = False,
) -> None:
    """Test whether eyes match less well after a long time, and why."""
    from irisdesk.cli.batch import inputs_with, set_for_report
    from irisdesk.evaluation import Method, study_ageing, study_history, write_ageing
    from irisdesk.evaluation.ageing.effect import VERDICTS
    from irisdesk.evaluation.ageing.report import pictured
    from irisdesk.gallery.schema import GALLERY
    from irisdesk.recognition import Risk

    risk, methods = Risk.allowing(fmr), Method.combine(encoders or (), segmenters or ())
    if path and gallery:
        raise InputError("give either PATH or --gallery, not both")
    if path and not GALLERY.recognises(path):
        inputs = inputs_with(columns, layout)
        entries, title = set_for_report(inputs, path, out), str(path)
        found = study_ageing(entries, methods, risk, split, progress_bar)
        inputs.log_export(pictured(found), "ageing")
    elif methods != [Method()]:
        raise InputError("a gallery's history holds only the default encoder's distances; give a manifest")
    else:
        with open_gallery(path or gallery) as opened:
            found, title = study_history(opened, risk, split, progress_bar), opened.path.name
    summary = write_ageing(found, out, title)
    verdict = VERDICTS[summary["verdict"]].english
    emit(summary, " ".join([verdict, *summary["notes"], f"Report: {out / 'report.html'}"]), as_json)
