"""What a usable Vosk model, and a usable Piper voice, look like."""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from assistant.errors import UserError
from assistant.storage.unpacking import Members

_TRIAL_LOAD = "import vosk; print('imported', flush=True); vosk.Model('.')"


def check_vosk_layout(has_file: Callable[[str], bool], label: str) -> None:
    # Vosk reads two layouts: older models keep every file at the top.
    if has_file("am/final.mdl") and has_file("conf/model.conf"):
        graph = "graph/"
    elif has_file("final.mdl") and has_file("mfcc.conf"):
        graph = ""
    else:
        raise UserError(f"There is no Vosk model in {label}: it needs am/final.mdl and conf/.")
    if not (has_file(f"{graph}HCLr.fst") and has_file(f"{graph}Gr.fst")):
        raise UserError(
            f"The model in {label} cannot take grammars: it needs {graph}HCLr.fst and "
            f"{graph}Gr.fst. Choose one with 'small' in its name."
        )


def vosk_members(members: Members, label: str) -> Members:
    """The files of the one model among `members`, relative to its own folder."""
    parents = [name.parent for name in members if name.name == "final.mdl"]
    roots = [parent.parent if parent.name == "am" else parent for parent in parents]
    if len(roots) > 1:
        raise UserError(f"There are {len(roots)} models in {label}. Give the folder of one.")
    root = roots[0] if roots else PurePosixPath()
    check_vosk_layout(lambda name: root / name in members, label)
    return {name.relative_to(root): file for name, file in members.items() if root in name.parents}


def check_vosk_loads(folder: Path, label: str) -> None:
    """Load it in a child process, since a damaged model can abort the one that reads it."""
    trial = subprocess.run(
        # -P: a file in the model's folder must never be imported.
        [sys.executable, "-P", "-c", _TRIAL_LOAD],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    if not trial.stdout.startswith(b"imported"):
        raise UserError("Vosk does not start on this computer. Reinstall the vosk package.")
    if trial.returncode:
        raise UserError(f"The model in {label} is damaged: Vosk cannot load it. Get a new copy.")


def voice_files(name: str) -> tuple[str, str]:
    """The settings, then the weights: the small file shows soonest whether the voice exists."""
    return f"{name}.onnx.json", f"{name}.onnx"


def voice_members(members: Members, name: str, label: str) -> Members:
    by_name = {path.name: member for path, member in members.items()}
    for wanted in voice_files(name):
        if wanted not in by_name:
            raise UserError(f"There is no {wanted} in {label}.")
    return {PurePosixPath(wanted): by_name[wanted] for wanted in voice_files(name)}


def check_voice(folder: Path, name: str, label: str) -> None:
    """Catch an error page or a Git LFS pointer, without needing Piper to be installed."""
    settings_file, weights_file = voice_files(name)
    try:
        settings = json.loads((folder / settings_file).read_bytes())
    except ValueError:
        settings = None
    if not isinstance(settings, dict) or "phoneme_id_map" not in settings:
        raise UserError(f"{settings_file} from {label} does not describe a Piper voice.")
    with (folder / weights_file).open("rb") as weights:
        if weights.read(1) != b"\x08":  # an ONNX file opens with its version field
            raise UserError(f"{weights_file} from {label} is not an ONNX model.")
