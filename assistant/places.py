"""Where things are: the shipped files, and the user's own folder."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries data/ and models/ inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
DATA = _SHIPPED / "data"
MODEL_MANIFEST = _SHIPPED / "models" / "manifest.json"
MASKING_WEIGHTS = _SHIPPED / "models" / "masking.npz"
ADAPTATION = _SHIPPED / "models" / "adaptation.npz"


def home() -> Path:
    """The folder for saves, settings and downloaded models. It may not exist yet."""
    chosen = os.environ.get("PARTYHOST_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("partyhost", False)
