"""The templates that an eye would have given to a camera that was mounted another way."""

from dataclasses import replace

import numpy as np

from irisdesk.recognition.template import COLUMNS, PHASES, SECTORS, Template

# The second filter of each ring is odd around the iris, so a mirror turns its sign.
_ODD_AROUND = np.uint64(0x2222_2222_2222_2222)


def remounted(template: Template) -> list[Template]:
    """The seven others: turned by quarters, mirrored, and both."""
    code, mask = upright = template.columns()
    mirrored = np.stack([code ^ (mask & _ODD_AROUND), mask])[:, -np.arange(COLUMNS)]
    turned = [np.roll(words, turn, axis=1) for words in (upright, mirrored) for turn in range(0, COLUMNS, COLUMNS // 4)]
    # The views say which sensor pixels lay under each bit, which no longer holds.
    bare = replace(template, views=b"", pupils=())
    return [
        replace(bare, words=np.ascontiguousarray(words.reshape(2, SECTORS, PHASES).transpose(0, 2, 1)))
        for words in turned[1:]
    ]
