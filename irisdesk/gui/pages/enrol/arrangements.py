"""What a site has arranged for enrolment. Someone alone with one gallery has none of it."""

from dataclasses import dataclass
from typing import Self

from irisdesk.gallery.consent_texts import ConsentText
from irisdesk.service import Gallery, Right


@dataclass(frozen=True)
class Arrangements:
    signed_in: str = ""  # where there are accounts, who the operator is
    has_list: bool = False
    consent_text: ConsentText | None = None
    gives_receipts: bool = False
    may_enrol: bool = True
    may_override: bool = True
    may_approve: bool = True
    may_rename: bool = True

    @classmethod
    def of(cls, gallery: Gallery) -> Self:
        """It waits for the disk."""
        return cls(
            gallery.operator if len(gallery.accounts) else "",
            bool(gallery.roster),
            gallery.terms.consent_text,
            gallery.site.is_on,
            *map(gallery.may, (Right.ENROL, Right.OVERRIDE, Right.DECIDE, Right.CORRECT)),
        )
