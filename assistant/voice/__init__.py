"""Lines to samples: the synthesisers, the tones and the order they play in."""
