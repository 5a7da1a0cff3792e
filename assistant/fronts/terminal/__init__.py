"""The laptop's own screen and keyboard."""
