"""The commands: options in, parts wired together."""
