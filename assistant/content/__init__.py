"""Reading data/ and the table's own packs."""
