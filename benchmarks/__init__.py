"""Every figure in the docs. They run with the command line's settings for native libraries."""

import os

from irisdesk.runtime.native import NATIVE_SETTINGS

os.environ |= NATIVE_SETTINGS
