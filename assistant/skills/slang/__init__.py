"""Slang Teasers: invent a definition, and spot the true one."""
