"""Where inputs come from and outputs go."""
