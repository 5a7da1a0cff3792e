"""Samples to phrases: the recognisers, their grammars, and when to believe them."""
