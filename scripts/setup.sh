# shellcheck shell=bash
# What ./play and ./test share. They set ROOT to the checkout.

# shellcheck source=scripts/system.sh
. "$ROOT/scripts/system.sh"

VENV=$ROOT/.venv
# shellcheck disable=SC2034  # read by ./play and ./test
PLAY_NEEDS=(portaudio espeak braille)

# The named versions come first, since pocketsphinx has no wheels for newer ones.
find_python() {
    local python
    for python in python3.13 python3.12 python3.11 python3 python3.14; do
        # Debian ships ensurepip, which venv needs, in a package of its own.
        "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null &&
            echo "$python" && return
    done
    return 1
}

make_venv() {
    local python
    find_python >/dev/null || meet_needs python || true
    # Where python3 is too old, as on Ubuntu 22.04, 3.11 is a package beside it.
    find_python >/dev/null || ! have apt-get || install_packages python3.11 python3.11-venv || true
    python=$(find_python) || die "Party Host needs Python 3.11 or later, with venv. Install it, and run this again."
    "$python" -m venv --clear "$VENV" || die "Cannot create $VENV."
    echo "$ROOT" >"$VENV/checkout"
}

# A virtual environment breaks when its folder is moved or its Python is removed.
venv_works() {
    [ -x "$VENV/bin/python" ] && [ "$(cat "$VENV/checkout" 2>/dev/null)" = "$ROOT" ]
}

# Takes an extra, or "". Does nothing if this same pyproject.toml is already installed.
install_project() {
    local extra=$1
    local stamp=$VENV/installed${extra:+-$extra}.toml
    venv_works || make_venv
    cmp -s "$ROOT/pyproject.toml" "$stamp" && return
    say "Installing Party Host into $VENV"
    "$VENV/bin/python" -m pip install --quiet --disable-pip-version-check --editable "$ROOT${extra:+[$extra]}" ||
        die "Could not install the Python packages. Check the network, and run this again."
    cp "$ROOT/pyproject.toml" "$VENV/installed.toml"
    cp "$ROOT/pyproject.toml" "$stamp"
}
