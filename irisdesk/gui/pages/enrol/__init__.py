"""The Enrol tab."""
