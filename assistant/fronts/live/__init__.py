"""A game in real time: the loop, and the ways in and out of it."""
