"""Keeps the catalogues, Qt's .ts files in this folder, in step with the code, and compiles them."""
