# shellcheck shell=bash
# System packages: which are missing, and how to install them. Written for bash 3.2, as on macOS.

# A need, then its packages for apt-get, dnf, pacman and brew. A dash means that none is needed.
PACKAGES='
python     python3,python3-venv  python3.12  python  python@3.13
portaudio  libportaudio2  portaudio  portaudio  -
espeak     espeak-ng  espeak-ng  espeak-ng  espeak-ng
braille    liblouis-bin  liblouis-utils  liblouis  liblouis
pulse      pulseaudio,pulseaudio-utils  pulseaudio,pulseaudio-utils  pulseaudio,libpulse  -
alsa_pulse libasound2-plugins  alsa-plugins-pulseaudio  alsa-plugins  -
chromium   chromium  chromium  chromium  chromium
poppler    poppler-utils  poppler-utils  poppler  poppler
npm        npm  npm  npm  node
'

say() { printf '%s\n' "$*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }

any_file() {
    local file
    for file; do [ -e "$file" ] && return; done
    return 1
}

have_library() {
    # shellcheck disable=SC2086  # the name is a pattern
    any_file /usr/lib/$1 /usr/lib64/$1 /usr/lib/*-linux-*/$1 /usr/local/lib/$1
}

is_met() {
    case $1 in
        portaudio) have_library 'libportaudio.so*' ;;
        espeak) have espeak-ng ;;
        braille) have lou_translate ;;
        pulse) have pulseaudio && have pactl && have parec ;;
        alsa_pulse) have_library alsa-lib/libasound_module_pcm_pulse.so ;;
        chromium) have chromium || have chromium-browser ;;
        poppler) have pdftotext ;;
        npm) have npm ;;
        *) return 1 ;;
    esac
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        have $manager && echo $manager && return
    done
}

# With no known manager, Debian's names are the hint.
packages_for() {
    awk -v need="$1" -v manager="$(package_manager)" '
        BEGIN { column = manager == "dnf" ? 3 : manager == "pacman" ? 4 : manager == "brew" ? 5 : 2 }
        $1 == need && $column != "-" { gsub(",", " ", $column); print $column }
    ' <<<"$PACKAGES"
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"
    elif have sudo; then sudo "$@"
    else say "This needs root, and there is no sudo: $*"; return 1
    fi
}

install_packages() {
    say "Installing system packages: $*"
    case $(package_manager) in
        apt-get)
            # One broken third-party source fails the update, yet the install may still work.
            as_root apt-get update -qq || true
            # --no-remove: pulseaudio must never push out a desktop's own sound server.
            as_root env DEBIAN_FRONTEND=noninteractive \
                apt-get install -y -qq --no-install-recommends --no-remove "$@"
            ;;
        dnf) as_root dnf install -y "$@" ;;
        pacman) as_root pacman -S --needed --noconfirm "$@" ;;
        brew) brew install "$@" ;;
        *) say "None of apt-get, dnf, pacman and brew is here. Install those packages yourself."; return 1 ;;
    esac
}

# Installs whichever of the given needs are not met. Asks for nothing if all are.
meet_needs() {
    local need missing=""
    for need; do
        is_met "$need" || missing="$missing $(packages_for "$need")"
    done
    # shellcheck disable=SC2086  # one word a package
    set -- $missing
    [ $# = 0 ] || install_packages "$@"
}
