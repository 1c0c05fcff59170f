"""Looking after a gallery: erasing, checking, backing up, restoring and re-encoding."""
