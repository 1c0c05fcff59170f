"""The charts and pages that evaluation and auditing share."""
