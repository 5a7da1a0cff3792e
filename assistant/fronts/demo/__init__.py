"""A short game played by synthetic voices, through the real recogniser."""
