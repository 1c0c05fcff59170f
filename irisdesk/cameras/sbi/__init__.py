"""Certified scanners, through MOSIP's Secure Biometric Interface, version 0.9.5."""
