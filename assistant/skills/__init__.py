"""The games. Each is a folder of rules, dialogue and views."""
