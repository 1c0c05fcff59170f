"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

AsJson = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
Paths = Annotated[list[Path], Argument(metavar="PATH...", help="Images, records, folders, manifests or recordings.")]
Out = Annotated[Path, Option(metavar="DIR", help="Folder to write into.")]
GalleryFile = Annotated[Path | None, Option("--gallery", metavar="FILE", help="Default: in your data folder.")]
WhichEye = Annotated[
    str, Option("--eye", metavar="left|right", help="The eye to use, where there are two.", show_default=False)
]
Fmr = Annotated[float | None, Option(metavar="RATE", help="False match rate to allow. Default: 1e-6.")]
PolicyName = Annotated[
    str, Option("--policy", metavar="station|iso|mosip|FILE", help="The limits that make an image usable.")
]
Operator = Annotated[str, Option(metavar="NAME", help="Your account, or a name for the log.", show_default=False)]
Override = Annotated[str, Option(metavar="REASON", help="Accept an image that looks fake; logged.", show_default=False)]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Compare on this Dask cluster.")]
ImageType = Annotated[
    int | None,
    Option("--type", metavar="1|2|3|7", help="ISO image type: whole, VGA, cropped, masked. Default: the image's own."),
]
Compression = Annotated[
    str | None, Option(metavar="png|jp2|raw", help="Inside a record; all are lossless. Default: png.")
]
Profile = Annotated[str, Option(metavar="mosip", help="Write what MOSIP registers, or refuse.", show_default=False)]
AssumeLossless = Annotated[
    bool, Option("--assume-lossless", help="State that images of unknown history were never lossy.")
]
CAMERA_HELP = (
    "A camera index, device or ID; an http:// or rtsp:// address; genicam:ID; picamera; sbi[:PORT]; "
    "a video or recording; a folder of images; or sim[:SCENE]."
)
Columns = Annotated[
    list[str] | None,
    Option("--column", metavar="FIELD=HEADER", help="Settle a manifest's column, such as subject=ID. Repeat it."),
]
Layout = Annotated[
    str, Option(metavar="LEVELS", help="What a folder's levels name, such as site/subject/eye.", show_default=False)
]
