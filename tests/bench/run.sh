#!/usr/bin/env bash
# Installs what is missing, builds, and runs the benchmark. docs/performance.md gives the method.
set -uo pipefail

ROOT=$(readlink -f "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..")
# shellcheck source=deploy/packages.sh
source "$ROOT/deploy/packages.sh"
# shellcheck source=deploy/build.sh
source "$ROOT/deploy/build.sh"
# shellcheck source=tests/support/suites.sh
source "$ROOT/tests/support/suites.sh"

BENCH_DIR=$BUILD_DIR/bench
HARNESS=$ROOT/tests/bench/harness

# Adds what a part needs to `packages`, `npm_folders` and `targets`.
note_needs() {
    case $1 in
    moves)
        npm_folders+=(tests/bench/peers)
        targets+=(gemrace-colyseus-load gemrace-rules)
        ;&
    crowd | memory | latency) targets+=(gemrace-server gemrace-bot gemrace-floor) ;;
    rules)
        packages+=(valgrind)
        targets+=(gemrace-rules)
        ;;
    ranks) targets+=(gemrace-ranks) ;;
    frames)
        read -r -a packages <<<"${packages[*]} $(packages_for desktop)"
        npm_folders+=(tests)
        targets+=(gemrace-server gemrace-frames)
        ;;
    tournament)
        npm_folders+=(tests)
        targets+=(gemrace-server)
        ;;
    shares)
        packages+=(sqlite3)
        npm_folders+=(tests)
        targets+=(gemrace-server)
        ;;
    esac
}

set_up() {
    local part folder packages=("${BUILD_PACKAGES[@]}" libcmocka-dev) npm_folders=() targets=()
    for part in "$@"; do
        note_needs "$part"
    done
    ensure_packages "${packages[@]}" || return
    for folder in "${npm_folders[@]}"; do
        ensure_npm_packages "$folder" || return
    done
    echo "Building in $BENCH_DIR" >&2
    quietly cmake -S "$ROOT" --preset default -B "$BENCH_DIR" -DGEMRACE_TESTS=ON &&
        quietly cmake --build "$BENCH_DIR" --parallel "$JOBS" --target "${targets[@]}"
}

ensure_packages "${NODE_PACKAGES[@]}" || exit 1
# The harness checks the arguments and names the parts. After --help there are none.
chosen=$(node "$HARNESS/main.js" --list "$@") || exit
[[ $chosen ]] || exit 0
read -r -a parts <<<"$chosen"
set_up "${parts[@]}" || exit 1
GEMRACE_BIN=$BENCH_DIR/bin exec node "$HARNESS/main.js" "$@"
