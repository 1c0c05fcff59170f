"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

AsJson = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
Paths = Annotated[list[Path], Argument(metavar="PATH...", help="Images, folders or manifests.")]
Out = Annotated[Path, Option(metavar="DIR", help="Folder to write into.")]
GalleryFile = Annotated[Path | None, Option("--gallery", metavar="FILE", help="Default: in your data folder.")]
WhichEye = Annotated[
    str, Option("--eye", metavar="left|right", help="The eye to use, where there are two.", show_default=False)
]
Fmr = Annotated[float | None, Option(metavar="RATE", help="False match rate to allow. Default: 1e-6.")]
PolicyName = Annotated[
    str, Option("--policy", metavar="station|iso|FILE", help="The limits that make an image usable.")
]
Operator = Annotated[str, Option(metavar="NAME", help="For the log. Default: your login name.", show_default=False)]
CAMERA_HELP = "A camera index, device or ID; a video; a folder of images; or sim[:SCENE]."
