"""Consent is free text, but text that plainly says no must not enrol anyone."""

import re

_REFUSAL = re.compile(
    r"""(^|;\ )(n|no|none|false|0(\.0)?|nein|non|[✗✘✕❌]|unsigned|not\ yet|pending)\s*($|[,;:(!]|-\s|\.$)
      | ^no\ consent\b
      | \b(not|never)\ (yet\ )?(given|granted|obtained|signed|consent(ed)?|agreed?)\b
      | (?<!not\ )\b(withdr[ae]wn?|declined|refused|revoked|denied|opted\ out)\b""",
    re.IGNORECASE | re.VERBOSE,
)


def objection_in(consent: str) -> str | None:
    return f"no consent: it is recorded as {consent!r}" if _REFUSAL.search(consent) else None
