"""Reading a table of words as people really save one."""
