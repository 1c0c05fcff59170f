"""Standard interchange records: ISO/IEC 19794-6 and 39794-6, ANSI/NIST-ITL Type-17, passport DG4 and CBEFF XML."""

from irisdesk.formats.history import CompressionHistory, ImageHistory, ImageType
from irisdesk.formats.records.files import RECORD_SUFFIXES, is_record, read_pictures, read_record, write_record
from irisdesk.formats.records.picture import Circle, Picture

__all__ = [
    "RECORD_SUFFIXES",
    "Circle",
    "CompressionHistory",
    "ImageHistory",
    "ImageType",
    "Picture",
    "is_record",
    "read_pictures",
    "read_record",
    "write_record",
]
