"""A gallery's stored images, unencrypted."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from urllib.parse import quote

from irisdesk.analysis import analyse_picture, pick, pick_at
from irisdesk.core.arrays import Grey
from irisdesk.core.errors import InputError, file_faults
from irisdesk.exchange.output import Output
from irisdesk.formats.records import Picture
from irisdesk.gallery import Gallery
from irisdesk.gallery.samples import Sample, list_samples, sample_image
from irisdesk.runtime.processes import in_processes
from irisdesk.runtime.progress import Progress
from irisdesk.storage.private import write_private


def export_gallery(
    gallery: Gallery, subjects: Sequence[str], folder: Path, output: Output, progress: Progress
) -> Iterator[tuple[Sample, Path]]:
    """Writes `ID/EYE/NUMBER` for these people, or else for everyone. It is logged before anything is written."""

    def encoded(job: tuple[Sample, Grey]) -> tuple[Sample, Path, bytes]:
        sample, pixels = job
        picture = Picture(pixels, sample.eye, taken_at=datetime.fromisoformat(sample.taken_at))
        results = analyse_picture(picture)
        path = folder / quote(sample.subject, safe=" ").replace(".", "%2E") / sample.eye / f"{sample.id}{output.suffix}"
        with file_faults(path):
            data = output.encode(picture, pick_at(results, sample.centre) or pick(results), len(results) > 1)
        return sample, path, data

    with file_faults(folder):
        if folder.exists() and any(folder.iterdir()):
            raise InputError("the folder is not empty")
    with gallery.transaction():
        chosen = dict.fromkeys(gallery.people.get(subject).id for subject in subjects)
        samples = [sample for subject in chosen or [None] for sample in list_samples(gallery.file, subject)]
        samples.sort(key=lambda sample: (sample.subject, sample.eye, -sample.score))
        for subject, count in Counter(sample.subject for sample in samples).items():
            gallery.log.add("export", subject, f"images: {count}; format: {output.suffix}")
    jobs = ((sample, sample_image(gallery.file, sample)) for sample in samples)
    for sample, path, data in progress(in_processes(encoded, jobs, len(samples)), len(samples), "Exporting"):
        write_private(path, data)
        yield sample, path
