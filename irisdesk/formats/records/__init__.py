"""Standard interchange records: ISO/IEC 19794-6, ISO/IEC 39794-6 and ANSI/NIST-ITL Type-17."""

from irisdesk.formats.records.files import RECORD_SUFFIXES, is_record, read_pictures, read_record, write_record
from irisdesk.formats.records.picture import Circle, Picture

__all__ = ["RECORD_SUFFIXES", "Circle", "Picture", "is_record", "read_pictures", "read_record", "write_record"]
