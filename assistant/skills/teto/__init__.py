"""TETO: a word with its consonants swapped, and thirty seconds to guess it."""
