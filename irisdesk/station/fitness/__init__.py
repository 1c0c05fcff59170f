"""The "Test this camera" guide: what it asks of a person, what it concludes, and the report that it saves."""
