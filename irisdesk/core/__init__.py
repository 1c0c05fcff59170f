"""What every package shares: errors, array types, eye sides, subject IDs and message codes."""
