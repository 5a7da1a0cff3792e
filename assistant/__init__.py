"""Party Host, a voice host for table games. Every module is internal: use the command."""

import os

# Our sums are small, and NumPy's spare threads would spin after each one. It reads this as it
# loads, so it is set before any other module can import NumPy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
