"""`python -m assistant` is the `partyhost` command."""

from assistant.cli.main import main

main()
