#!/bin/sh
# Installs whatever is missing: system packages, .venv, pinned dependencies.
#
#   sh scripts/setup.sh [dev] [voice] [testing] [retry]
#
# `retry` tries again for a voice that could not be installed before. PYTHON names the interpreter.
set -eu
cd "$(dirname "$0")/.."
. scripts/system_packages.sh
. scripts/python_packages.sh

requested=" $* "
wants() { case $requested in *" $1 "*) ;; *) return 1 ;; esac; }

# A stamp holds all that an install depends on. An editable install also depends on where it is.
state="$(cat pyproject.toml constraints.txt | cksum) $(pwd -P)"
stamped() { [ "$(cat ".venv/$1.stamp" 2>/dev/null)" = "$state" ]; }
stamp() { printf '%s\n' "$state" >".venv/$1.stamp"; }

# $1 is "base", or an extra of pyproject.toml.
pip_install() {
    if stamped "$1"; then return 0; fi
    say "Installing Python packages into .venv: $1"
    if [ "$1" = base ]; then target=.; else target=".[$1]"; fi
    install_from_wheels "$target" && stamp "$1"
}

if ! { [ -x .venv/bin/python ] && stamped base; }; then
    provide missing_build_packages "Nothing can be built yet." || exit 1
    if ! { .venv/bin/python -c 'import pip' || .venv/bin/python -m ensurepip; } >/dev/null 2>&1; then
        if ! find_python; then
            say "Python 3.11 or newer is needed. Install it, then run: make setup PYTHON=/path/to/python"
            exit 1
        fi
        say "Creating .venv"
        "$python" -m venv --clear .venv
    fi
    cp constraints.txt "$pins"
    pip_install base
fi

provide missing_font_packages "Japanese text may lack a font." || true
if wants testing; then provide missing_test_packages "Some tests will be skipped." || true; fi
if wants dev; then pip_install dev; fi

# The engines have no wheels for some systems, and a silent film is better than none.
if wants voice; then
    for voice in voice-en voice-ja; do
        if wants retry; then rm -f ".venv/$voice-failed.stamp"; fi
        if stamped "$voice-failed" || ! pip_install "$voice"; then
            stamp "$voice-failed"
            say "Going on without $voice, which could not be installed. To try again: make setup"
        fi
    done
fi
