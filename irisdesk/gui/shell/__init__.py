"""The application, its main window and what frames the pages."""
