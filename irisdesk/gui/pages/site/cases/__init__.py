"""The review queue: cases that wait for a supervisor."""
