"""Images out of irisdesk: converting files, and exporting a gallery."""
