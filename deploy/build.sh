# shellcheck shell=bash
# Builds the project for deploy/run.sh and tests/run.sh. Source it with ROOT set to the top of the checkout.

BUILD_DIR=${GEMRACE_BUILD_DIR:-$ROOT/build}
[[ $BUILD_DIR == /* ]] || BUILD_DIR=$PWD/$BUILD_DIR
JOBS=$(getconf _NPROCESSORS_ONLN)

# Runs a command, and shows its output (on standard error) only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# configure PRESET FOLDER
configure() {
    quietly cmake -S "$ROOT" --preset "$1" -B "$2"
}

# build PRESET FOLDER
build() {
    echo "Building in $2" >&2
    configure "$1" "$2" && quietly cmake --build "$2" --parallel "$JOBS"
}
