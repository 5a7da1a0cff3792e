"""The conversation with the table: one input at a time, the clock, shared commands, undo."""
