# Finds out what the system lacks, and installs it with apt or Homebrew. Read by setup.sh.
# The probes ask what works, not what a package manager has listed, so any system can pass them.

say() { printf '%s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

find_python() {
    for python in ${PYTHON:+"$PYTHON"} python3 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return 0
        fi
    done
    return 1
}

python_has_headers() {
    "$python" -c 'import os, sys, sysconfig
sys.exit(not os.path.exists(sysconfig.get_path("include") + "/Python.h"))'
}

# Prints a package's name: Debian's ($1), or Homebrew's ($2) where that is what installs it.
package() {
    if [ "$manager" = brew ]; then printf '%s' "${2:+ $2}"; else printf ' %s' "$1"; fi
}

# pycairo and ManimPango are compiled during the install.
missing_build_packages() {
    if find_python; then
        "$python" -c 'import ensurepip' 2>/dev/null || package python3-venv ""
        python_has_headers || package python3-dev ""
    else
        package "python3 python3-venv python3-dev" python@3.13
    fi
    has cc || package build-essential ""
    has pkg-config || package pkg-config pkgconf
    pkg-config --exists cairo 2>/dev/null || package libcairo2-dev cairo
    pkg-config --exists pangocairo 2>/dev/null || package libpango1.0-dev pango
}

missing_font_packages() {
    has fc-list || package fontconfig fontconfig
    case $(fc-list : family 2>/dev/null) in
        *"Noto Sans CJK"*) ;;
        *) package fonts-noto-cjk font-noto-sans-cjk-jp ;;
    esac
}

missing_test_packages() {
    has strace || package strace ""
    has chromium || has chromium-browser || package chromium ""
}

# $1 is a list of names, split at its spaces.
install_packages() {
    case $manager in
        apt | sudo)
            say "Installing with apt:$1"
            apt="env DEBIAN_FRONTEND=noninteractive apt-get -qq"
            [ "$manager" = apt ] || apt="sudo $apt"
            # One unreachable source fails the update, though the others may have all that is needed.
            [ -n "$updated" ] || $apt update >&2 || true
            updated=yes
            $apt install -y --no-install-recommends $1 >&2
            ;;
        brew)
            say "Installing with Homebrew:$1"
            brew install $1 >&2
            ;;
        *) return 1 ;;
    esac
}

# $1 is a probe from above; $2 says what goes without its packages. Fails if they cannot be installed.
provide() {
    missing=$($1)
    if [ -z "$missing" ] || install_packages "$missing"; then
        return 0
    fi
    say "$2 Install these packages (or your system's equivalents), then run make again:$missing"
    return 1
}

updated=
if has apt-get && [ "$(id -u)" = 0 ]; then
    manager=apt
elif has apt-get && has sudo; then
    manager=sudo
elif has brew; then
    manager=brew
else
    manager=none
fi
