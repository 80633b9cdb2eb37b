# shellcheck shell=bash
# What each suite of tests/run.sh needs and does. A suite runs at the top of the checkout, is given the files
# to keep to (or none, for all), adds its tests to `passed` and `failed`, and returns whether it succeeded.

SUITE_TIME_LIMIT_S=900
SANITIZE_DIR=$BUILD_DIR/sanitize
STRICT_DIR=$BUILD_DIR/strict
LINT_DIR=$BUILD_DIR/lint
NODE_PACKAGES=(nodejs npm ca-certificates)
DESKTOP_PACKAGES=(libsdl2-dev libsdl2-image-dev libpango1.0-dev fonts-dejavu-core fonts-lohit-deva
    fonts-noto-color-emoji)
DEPLOY_PACKAGES=(buildah debootstrap nginx caddy prometheus docker-compose python3-yaml systemd dpkg-dev file
    sqlite3 openssl iproute2)

packages_for() {
    case $1 in
    lint-c) echo "${BUILD_PACKAGES[@]}" "${DESKTOP_PACKAGES[@]}" libcmocka-dev clang-format clang-tidy ;;
    lint-js | lint-layers) echo "${NODE_PACKAGES[@]}" ;;
    lint-sh) echo shellcheck ;;
    unit) echo "${BUILD_PACKAGES[@]}" "${DESKTOP_PACKAGES[@]}" libcmocka-dev ;;
    web) echo "$(packages_for unit) ${NODE_PACKAGES[*]}" gettext qqwing ;;
    scenario | slow) echo "${BUILD_PACKAGES[@]}" "${NODE_PACKAGES[@]}" libcmocka-dev sqlite3 openssl \
        python3-websockets ;;
    browser | browser-slow) echo "${BUILD_PACKAGES[@]}" "${NODE_PACKAGES[@]}" sqlite3 chromium fonts-dejavu-core \
        zbar-tools ;;
    tour) echo "${BUILD_PACKAGES[@]}" "${NODE_PACKAGES[@]}" firefox-esr webkit2gtk-driver xvfb libgl1-mesa-dri \
        fonts-dejavu-core ;;
    desktop | desktop-slow) echo "$(packages_for unit) $(packages_for browser)" xvfb xdotool openssl ;;
    fuzz) echo "$(packages_for unit)" libclang-rt-14-dev ;;
    soak) packages_for scenario ;;
    deploy) echo "$(packages_for unit) ${NODE_PACKAGES[*]} ${DEPLOY_PACKAGES[*]}" ;;
    esac
}

# Prints the project's files whose names match any of the patterns.
sources() {
    local pattern
    for pattern in "$@"; do
        find common server client deploy docs tests -name node_modules -prune -o -name "$pattern" -print
    done | sort
}

lint_c() {
    local files=("$@") status=0
    (($#)) || mapfile -t files < <(sources '*.c' '*.h')
    clang-format --dry-run --Werror "${files[@]}" || status=1
    configure sanitize "$LINT_DIR" || return
    # Headers are checked through the files that include them.
    printf '%s\n' "${files[@]}" | sed -n '/\.c$/p' |
        xargs -r -d '\n' -n 1 -P "$JOBS" clang-tidy --quiet -p "$LINT_DIR" 2>&1 |
        sed '/^[0-9]* warnings\? generated\.$/d' || status=1
    return $status
}

# At the lowest priority, clang-tidy fits into the time that the other suites spend waiting. It gets a
# process group of its own, so that all of it can be stopped.
begin_lint_c_early() {
    set -m
    (renice --priority 19 --pid "$BASHPID" >/dev/null; lint_c) </dev/null >"$SCRATCH/lint-c" 2>&1 &
    early_lint=$!
    set +m
}

stop_early_lint_c() {
    [[ -z ${early_lint-} ]] || kill -- "-$early_lint" 2>/dev/null
}

suite_lint_c() {
    local status=0
    if [[ -z ${early_lint-} ]]; then
        lint_c "$@"
        return
    fi
    wait "$early_lint" || status=1
    early_lint=
    cat "$SCRATCH/lint-c"
    return $status
}

# Checks the page's types: all of it, or those of the given files that belong to it and what they import.
check_types() {
    local project=tests/tsconfig.json file include=
    if (($#)); then
        for file in "$@"; do
            [[ $file != client/web* ]] || include+="${include:+,}\"$ROOT/$file\""
        done
        [[ $include ]] || return 0
        project=$SCRATCH/tsconfig.json
        echo "{\"extends\": \"$ROOT/tests/tsconfig.json\", \"include\": [$include]}" >"$project"
    fi
    node tests/support/write_types.js && tests/node_modules/.bin/tsc --project "$project"
}

suite_lint_js() {
    local files=("$@") status=0
    (($#)) || files=(client/web tests)
    tests/node_modules/.bin/eslint --config tests/eslint.config.js --max-warnings 0 "${files[@]}" || status=1
    check_types "$@" || status=1
    return $status
}

suite_lint_layers() {
    node tests/layers/main.js
}

suite_lint_sh() {
    local files=("$@")
    (($#)) || mapfile -t files < <(printf '%s\n' .ci/run deploy/debian/* && sources '*.sh')
    shellcheck --external-sources "${files[@]}"
}

suite_unit() {
    local log=$SANITIZE_DIR/Testing/Temporary/LastTest.log status=0 file names='' started finished
    for file in "$@"; do
        names+="${names:+|}$(basename "$file" .c)"
    done
    build sanitize "$SANITIZE_DIR" || return
    rm -f "$log"
    CMOCKA_MESSAGE_OUTPUT=stdout ctest --test-dir "$SANITIZE_DIR" --tests-regex "^(${names:-.*})$" \
        --parallel "$JOBS" --timeout "$SUITE_TIME_LIMIT_S" --output-on-failure --no-tests=error || status=1
    # A test that began and is not OK has failed, crashed or been skipped.
    started=$(grep -acF '[ RUN      ]' "$log")
    finished=$(grep -acF '[       OK ]' "$log")
    passed=$((passed + finished))
    failed=$((failed + started - finished))
    return $status
}

# node_tests FOLDER FILES_AT_ONCE [FILE...]
node_tests() {
    local folder=$1 concurrency=$2 files=("${@:3}") status=0 good=0 bad=0
    ((${#files[@]})) || files=("$folder"/*.test.js)
    : >"$SCRATCH/tally"
    timeout --foreground "$SUITE_TIME_LIMIT_S" node --import=./tests/support/loader.js \
        --test --test-concurrency="$concurrency" \
        --test-reporter=spec --test-reporter-destination=stdout \
        --test-reporter=./tests/support/tally.js --test-reporter-destination="$SCRATCH/tally" \
        "${files[@]}" || status=1
    read -r good bad <"$SCRATCH/tally"
    passed=$((passed + good))
    failed=$((failed + bad))
    return $status
}

suite_web() {
    build sanitize "$SANITIZE_DIR" && GEMRACE_BIN=$SANITIZE_DIR/bin node_tests tests/web "$JOBS" "$@"
}

# These mostly wait on the server's clock, so more files run at once than there are cores.
suite_scenario() {
    build sanitize "$SANITIZE_DIR" && GEMRACE_BIN=$SANITIZE_DIR/bin node_tests tests/scenario 4 "$@"
}

suite_slow() {
    build sanitize "$SANITIZE_DIR" && GEMRACE_BIN=$SANITIZE_DIR/bin node_tests tests/scenario/slow 4 "$@"
}

suite_browser() {
    build strict "$STRICT_DIR" && GEMRACE_BIN=$STRICT_DIR/bin node_tests tests/browser 1 "$@"
}

suite_browser_slow() {
    build strict "$STRICT_DIR" && GEMRACE_BIN=$STRICT_DIR/bin node_tests tests/browser/slow 1 "$@"
}

suite_tour() {
    build strict "$STRICT_DIR" && GEMRACE_BIN=$STRICT_DIR/bin node_tests tests/tour "$JOBS" "$@"
}

suite_desktop() {
    build sanitize "$SANITIZE_DIR" && GEMRACE_BIN=$SANITIZE_DIR/bin node_tests tests/desktop "$JOBS" "$@"
}

suite_desktop_slow() {
    build sanitize "$SANITIZE_DIR" && GEMRACE_BIN=$SANITIZE_DIR/bin node_tests tests/desktop/slow "$JOBS" "$@"
}

# Debian keeps nginx and debootstrap in /usr/sbin, which only root has on its PATH.
suite_deploy() {
    build strict "$STRICT_DIR" &&
        PATH=$PATH:/usr/sbin GEMRACE_BIN=$STRICT_DIR/bin node_tests tests/deploy "$JOBS" "$@"
}

suite_fuzz() {
    local status=0
    GEMRACE_BUILD_DIR=$BUILD_DIR tests/fuzz/run.sh | tee "$SCRATCH/fuzz" || status=1
    passed=$((passed + $(grep -c '^ok ' "$SCRATCH/fuzz")))
    failed=$((failed + $(grep -c '^not ok ' "$SCRATCH/fuzz")))
    return $status
}

suite_soak() {
    build strict "$STRICT_DIR" && build sanitize "$SANITIZE_DIR" &&
        GEMRACE_BIN=$STRICT_DIR/bin GEMRACE_SANITIZED_BIN=$SANITIZE_DIR/bin node_tests tests/soak 1 "$@"
}

ensure_npm_packages() {
    local folder=$ROOT/$1
    local installed=$folder/node_modules/.installed-lock.json
    if ! cmp -s "$folder/package-lock.json" "$installed"; then
        echo "Installing with npm, into $1/node_modules: the packages of $1/package.json" >&2
        (cd "$folder" && quietly npm ci --ignore-scripts --include=dev) &&
            cp "$folder/package-lock.json" "$installed"
    fi
}
