"""Encrypted, versioned files, and where their passphrases come from."""
