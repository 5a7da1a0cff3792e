"""A private seat on each player's phone, and a table page for a TV."""
