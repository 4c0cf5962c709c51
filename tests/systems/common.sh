# shellcheck shell=bash
# What the checks of scripts/test-linux share. Each has a home and servers of its own.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/common.sh"

# shellcheck disable=SC2034  # The checks use it.
program=${CUBE2048_GAME:-$build/bin/cube2048}
scratch=$(mktemp -d)
started=()

clean_up() {
    kill -KILL "${started[@]}" 2>/dev/null || true
    wait 2>/dev/null
    rm -rf "$scratch"
}
trap clean_up EXIT

# Leaves the user's own desktop, sound server and files alone from here on.
isolate() {
    unset DISPLAY WAYLAND_DISPLAY LANGUAGE PULSE_SERVER XDG_SESSION_TYPE XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME
    export HOME=$scratch/home XDG_RUNTIME_DIR=$scratch/run DBUS_SESSION_BUS_ADDRESS='' LC_ALL=C.UTF-8
    export ALSOFT_DRIVERS=null
    mkdir -m 700 "$HOME" "$XDG_RUNTIME_DIR"
}

# Runs a command in the background until the check ends, and sets $last to its process.
start() {
    "$@" >>"$scratch/log" 2>&1 &
    last=$!
    started+=("$last")
}

# expect WHAT COMMAND... waits until the command succeeds. The limit only ends a check that has failed.
expect() {
    local what=$1 limit=$((SECONDS + 30))
    shift
    until "$@" >/dev/null 2>&1; do
        if ((SECONDS > limit)); then
            tail -n 20 "$scratch/log" >&2
            echo "FAILED: $what" >&2
            exit 1
        fi
        sleep 0.2
    done
    echo "ok: $what"
}

has_ended() { ! kill -0 "$1"; }

# Whether the save in the data folder holds a token.
has_saved() { grep -Eq "^ *$1( |$)" "$scratch/data/current.cube2048"; }

start_x11() {
    start Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>"$scratch/display"
    expect "an X server starts" test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
}

has_window() { xdotool search --onlyvisible --name "$1"; }

# focus TITLE
focus() { xdotool search --onlyvisible --name "$1" windowfocus --sync; }
