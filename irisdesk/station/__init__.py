"""Capture, enrolment and recognition as workflows that know nothing of Qt."""
