#!/usr/bin/env bash
# Installs what is missing, builds, and runs the tests. docs/testing.md describes the suites.
set -uo pipefail

ROOT=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# shellcheck source=deploy/packages.sh
source "$ROOT/deploy/packages.sh"
# shellcheck source=deploy/build.sh
source "$ROOT/deploy/build.sh"
# shellcheck source=tests/support/suites.sh
source "$ROOT/tests/support/suites.sh"

USUAL_SUITES=(lint-sh lint-layers lint-js unit web scenario browser tour desktop lint-c)
SLOW_SUITES=(fuzz slow browser-slow desktop-slow deploy soak)

usage() {
    echo "usage: tests/run.sh                 run the usual suites: ${USUAL_SUITES[*]}"
    echo "       tests/run.sh --full          and those that take minutes: ${SLOW_SUITES[*]}"
    echo "       tests/run.sh SUITE...        run only these"
    echo "       tests/run.sh SUITE FILE...   run one suite on these files"
    echo "GEMRACE_BUILD_DIR moves the build folders."
}

refuse() {
    echo "tests/run.sh: $1" >&2
    usage >&2
    exit 2
}

# Sets `suites`, and `only_files` as paths from the top of the checkout.
read_arguments() {
    local argument
    suites=()
    only_files=()
    for argument in "$@"; do
        if [[ $argument == --help || $argument == -h ]]; then
            usage
            exit 0
        elif [[ $argument == --full ]]; then
            suites+=("${USUAL_SUITES[@]}" "${SLOW_SUITES[@]}")
        elif [[ $(packages_for "$argument") ]]; then
            suites+=("$argument")
        elif ((${#suites[@]})) && [[ -e $argument ]]; then
            argument=$(readlink -f "$argument")
            only_files+=("${argument#"$ROOT"/}")
        else
            refuse "no such suite or file: $argument"
        fi
    done
    ((${#suites[@]})) || suites=("${USUAL_SUITES[@]}")
    ((${#suites[@]} == 1 || ${#only_files[@]} == 0)) || refuse "files go with one suite only"
}

set_up() {
    local suite packages=()
    for suite in "${suites[@]}"; do
        read -r -a packages <<<"${packages[*]} $(packages_for "$suite")"
    done
    ensure_packages "${packages[@]}" || return
    [[ " ${packages[*]} " != *" npm "* ]] || ensure_npm_packages tests
}

# A suite that breaks without a failing test to show for it, or that runs no test, counts as one failure.
# A clean lint suite adds nothing: it is not a test.
run_suite() {
    local suite=$1 passed=0 failed=0 began_s=$SECONDS status=0 outcome
    printf '\n== %s\n' "$suite"
    "suite_${suite//-/_}" "${only_files[@]}" || status=1
    [[ $suite == lint-* ]] || ((passed > 0)) || status=1
    ((status == 0 || failed > 0)) || failed=1
    outcome=ok
    ((failed == 0)) || outcome=FAILED
    summary+=$(printf '\n%-12s %-6s %4d s' "$suite" "$outcome" $((SECONDS - began_s)))
    [[ $suite == lint-* ]] || summary+="   $passed of $((passed + failed)) tests"
    total_passed=$((total_passed + passed))
    total_failed=$((total_failed + failed))
}

read_arguments "$@"
cd "$ROOT" && set_up && SCRATCH=$(mktemp -d) || exit 1
trap 'stop_early_lint_c; rm -rf "$SCRATCH"' EXIT
trap 'exit 130' INT

[[ " ${suites[*]:1} " != *" lint-c "* ]] || begin_lint_c_early
summary=
total_passed=0
total_failed=0
for name in "${suites[@]}"; do
    run_suite "$name"
done
printf '%s\n\n%d passed, %d failed\n' "$summary" "$total_passed" "$total_failed"
((total_failed == 0))
