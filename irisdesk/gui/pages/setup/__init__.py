"""The Setup tab."""
