"""Audits of captured images: their quality, and their labels."""

from irisdesk.auditing.audit import Audit, audit
from irisdesk.auditing.duplicates import gallery_duplicates
from irisdesk.auditing.items import Finding, Item, Kind
from irisdesk.auditing.report import write_audit

__all__ = ["Audit", "Finding", "Item", "Kind", "audit", "gallery_duplicates", "write_audit"]
