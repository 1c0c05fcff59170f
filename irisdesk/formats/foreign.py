"""Files that people offer and irisdesk does not read, so that it can say what they are and what to do."""

import re

ARCHIVE_SUFFIXES = frozenset([".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz", ".zip", ".zst"])
SPREADSHEET_SUFFIXES = frozenset([".fods", ".numbers", ".ods", ".xls", ".xlsb"])
PHOTO_SUFFIXES = frozenset([".heic", ".heif", ".hif", ".jxl"])  # these count as images, and so as unreadable ones

ARCHIVE = "this is an archive; unpack it, and give the folder or the manifest that it holds"
SPREADSHEET = "this kind of spreadsheet is not read; save it as .xlsx or as CSV UTF-8"
_SIGNATURES = {
    rb"PK\x03\x04|7z\xbc\xaf|Rar!|\x1f\x8b|BZh|\xfd7zXZ|\x28\xb5\x2f\xfd|.{257}ustar": ARCHIVE,
    rb"....ftyp(hei[cxms]|hev[cx]|mif1|msf1)": "HEIC images are not read; convert it to PNG or JPEG",
    rb"\xff\x0a|....JXL ": "JPEG XL images are not read; convert it to PNG or JPEG",
}


def foreign_kind(data: bytes) -> str | None:
    """What to tell the user, if the bytes start like a known kind of file."""
    return next((advice for start, advice in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), None)
