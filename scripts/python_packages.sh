# Installs the pinned Python packages into .venv, from wheels. Read by setup.sh.
# A pin that has no wheel for this Python and system is let go, and pip takes the newest version that has one.

# These lack wheels on common systems, and build in a minute or so. NumPy or SciPy could take an hour.
QUICK_TO_BUILD='glcontext|manimpango|moderngl|pycairo|srt'

pins=.venv/constraints.txt # constraints.txt, less the pins that were let go
pip_log=.venv/pip.log

# $1 is what to install; $2 is a file of pins.
run_pip() {
    wheels_only=$(sed -n 's/==.*//p' constraints.txt | grep -Eivx "$QUICK_TO_BUILD" | tr '\n' ,)
    : >"$pip_log"
    .venv/bin/python -m pip install --quiet --disable-pip-version-check --log "$pip_log" \
        --prefer-binary --only-binary "${wheels_only%,}" --constraint "$2" --editable "$1" >.venv/pip.out 2>&1
}

# Prints the package that pip's log names after the words $1.
named_after() { sed -n "s/.*$1 \([A-Za-z0-9_.-]*\).*/\1/p" "$pip_log" | sed -n 1p; }

# pip reports this just as it does a lack of wheels. An extra index may well lack a package (404).
index_was_unreachable() { grep 'Could not fetch URL' "$pip_log" | grep -qv ': 404 '; }

# $1 is what to install. A failure keeps every pin.
install_from_wheels() {
    cp "$pins" "$pins.tried"
    let_go=
    until run_pip "$1" "$pins.tried"; do
        name=$(named_after 'The user requested (constraint)')
        pin="^$(printf '%s' "$name" | sed 's/[_.-]/[_.-]/g')=="
        if index_was_unreachable || ! grep -iq "$pin" "$pins.tried"; then
            explain_failure
            return 1
        fi
        grep -iv "$pin" "$pins.tried" >"$pins.fewer" || true
        mv "$pins.fewer" "$pins.tried"
        let_go="$let_go $name"
    done
    mv "$pins.tried" "$pins"
    [ -z "$let_go" ] || say "The pinned versions of these do not suit this Python and system, so others were taken:$let_go"
}

explain_failure() {
    lacking=$(named_after 'No matching distribution found for')
    if index_was_unreachable; then
        say "pip could not reach its index. Check the network; $pip_log has the details."
    elif [ -z "$lacking" ]; then
        cat .venv/pip.out >&2
    else
        say "No version of $lacking that will do has a wheel for $(.venv/bin/python --version) on this system."
        say "Python 3.13 has wheels for the most systems. To change to it: rm -r .venv && make setup PYTHON=python3.13"
    fi
}
