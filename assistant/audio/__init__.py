"""The sound card, and nothing else."""
