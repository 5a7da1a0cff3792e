"""Party Host, a voice host for table games. Every module is internal: use the command."""
