"""What fusing frames, and fusing both eyes, gains on `casia-lamp`: `python -m benchmarks.fusion DATA`."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.real import data_folder, load
from benchmarks.tables import print_table
from irisdesk import Comparison, Eye, Risk, Template, combine_eyes, compare, fuse

_FRAMES = 3
_LARGE_GALLERY = Risk(gallery_size=1_000_000)


def _row(name: str, results: Sequence[tuple[bool, Comparison]]) -> list[object]:
    genuine, impostor = (
        np.array([result.rank for same, result in results if same is wanted]) for wanted in (True, False)
    )
    misses = (f"{(genuine > risk.threshold).sum()} of {len(genuine):,}" for risk in (Risk(), _LARGE_GALLERY))
    return [
        name,
        f"{np.median(genuine):.3f}",
        *misses,
        f"{(impostor <= Risk().threshold).sum()} of {len(impostor):,}",
        f"{impostor.min():.3f}",
    ]


def main(data: Path) -> None:
    real = load(data, "casia-lamp")
    eyes: dict[tuple[str, Eye], list[Template]] = defaultdict(list)
    for entry, template in zip(real.entries, real.templates, strict=True):
        eyes[entry.subject, entry.eye].append(template)
    probes = [(key, template) for key, templates in eyes.items() for template in templates[_FRAMES:]]

    def against(references: dict[tuple[str, Eye], Template]) -> list[tuple[bool, Comparison]]:
        return [
            (key == owner, compare(reference, probe))
            for key, reference in references.items()
            for owner, probe in probes
        ]

    people = [subject for subject, eye in eyes if eye is Eye.LEFT and (subject, Eye.RIGHT) in eyes]
    pairs = {subject: list(zip(eyes[subject, Eye.LEFT], eyes[subject, Eye.RIGHT], strict=False)) for subject in people}
    both = [
        (subject == owner, combine_eyes(*map(compare, pairs[subject][0], probe)))
        for subject in people
        for owner in people
        for probe in pairs[owner][_FRAMES:]
    ]
    print_table(
        [
            "Enrolled",
            "Median genuine distance",
            "Missed at the default",
            "Missed among a million",
            "False matches",
            "Closest impostor",
        ],
        [
            _row("One image", against({key: templates[0] for key, templates in eyes.items()})),
            _row("Three images, fused", against({key: fuse(templates[:_FRAMES]) for key, templates in eyes.items()})),
            _row("One image of each eye", both),
        ],
    )


if __name__ == "__main__":
    main(data_folder(__doc__))
