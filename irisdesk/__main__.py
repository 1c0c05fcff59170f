from irisdesk.cli import main

main()
