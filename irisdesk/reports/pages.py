"""What every report shares: its HTML, its JSON and its small pictures."""

import base64
import json
from itertools import count
from pathlib import Path
from typing import Any

import cv2
from jinja2 import Environment, PackageLoader, StrictUndefined

from irisdesk.core.arrays import Grey
from irisdesk.reports import charts, figures
from irisdesk.vision.resample import shrink

_THUMBNAIL_WIDTH = 240
_PICTURE = "data:image/jpeg;base64,"


def write_html(path: Path, template: str, **values: Any) -> None:
    pages = Environment(
        loader=PackageLoader("irisdesk", "resources/reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    pages.filters.update(counted=figures.counted, noun_for=figures.noun_for)
    pages.filters.update(
        percent=figures.percent, percent_range=figures.percent_range, points=figures.points, shift=figures.shift
    )
    pages.globals.update(WIDTH=charts.WIDTH, HEIGHT=charts.HEIGHT)
    page = pages.get_template(template).render(values)
    _keep_other_kind(path, page)
    if _PICTURE in page:  # it shows eyes
        path.touch()
        path.chmod(0o600)
    path.write_text(page, "utf-8", "backslashreplace")


def _keep_other_kind(path: Path, page: str) -> None:
    """Every kind of report has the same name. Only one of the same kind is written over."""
    opening = page[: page.index(":", page.index("<title>"))]
    if path.is_file():
        with path.open(encoding="utf-8", errors="replace") as earlier:
            if earlier.read(len(opening)) == opening:
                return
        names = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        path.rename(next(name for name in names if not name.exists()))


def write_json(path: Path, values: object) -> None:
    path.write_text(json.dumps(values, indent=2, allow_nan=False) + "\n")


def thumbnail(picture: Grey) -> str:
    """The `src` of a small copy."""
    small = shrink(picture, (max(1, len(picture) * _THUMBNAIL_WIDTH // picture.shape[1]), _THUMBNAIL_WIDTH))
    return _PICTURE + base64.b64encode(cv2.imencode(".jpg", small)[1].tobytes()).decode()
