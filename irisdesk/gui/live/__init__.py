"""The live panel beside the pages."""
