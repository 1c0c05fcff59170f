"""The bundle's entry point. Starting from outside the package makes it load as any installed one does."""

from irisdesk.cli import main

main()
