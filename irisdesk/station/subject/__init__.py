"""Guides the person at the camera, who may not read: what to ask of them, in which language, and with what sound."""
