"""`irisdesk audit`"""

from pathlib import Path
from typing import Annotated

import typer

from irisdesk.cli.options import AsJson, Columns, Layout, Out, PolicyName, Scheduler
from irisdesk.cli.output import emit, progress_bar, tell


def audit(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A folder, manifest, recording or gallery.")],
    out: Out,
    images: Annotated[bool, typer.Option("--images", help="Put pictures of the worst eyes in the report.")] = False,
    policy_name: PolicyName = "station",
    columns: Columns = None,
    layout: Layout = "",
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Check the quality and the labels of captured images."""
    from irisdesk import auditing
    from irisdesk.auditing.filing import file_findings
    from irisdesk.auditing.report import pictured, require_own_tables
    from irisdesk.cli.batch import inputs_with, set_for_report
    from irisdesk.quality import load_policy
    from irisdesk.runtime.cluster import on_cluster

    policy, inputs = load_policy(policy_name), inputs_with(columns, layout)
    require_own_tables(out)
    with on_cluster(scheduler):
        result = auditing.audit(set_for_report(inputs, path, out), policy, progress_bar)
    inputs.log_export(pictured(result) if images else (), "audit")
    counts = auditing.write_audit(result, out, str(path), images)
    for note in result.notes:
        tell(note)
    if (gallery := inputs.gallery_at(path)) and (filed := file_findings(gallery, result.findings)):
        tell(filed.english)
    found = (
        ", ".join(f"{kind.replace('_', ' ')}: {counts[kind]}" for kind in auditing.Kind if counts[kind])
        or "no findings"
    )
    emit(
        counts,
        f"{counts['usable']:,} of {counts['images']:,} images usable; {found}. Report: {out / 'report.html'}",
        as_json,
    )
