"""The bundle's entry point. Starting from outside the package makes it load as any installed one does."""

from multiprocessing import freeze_support

from irisdesk.cli import main

if __name__ == "__main__":
    freeze_support()
    main()
