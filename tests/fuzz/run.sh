#!/usr/bin/env bash
# Builds and runs the fuzz targets. See README.md beside this file.
set -uo pipefail

HERE=$(dirname "$(readlink -f "$0")")
BUILD=$(readlink -m "${GEMRACE_BUILD_DIR:-$HERE/../../build}/fuzz")
USAGE="usage: tests/fuzz/run.sh [SECONDS] [TARGET...]"

# How many inputs each target tries in the short pass.
declare -A SHORT_RUNS=(
    [desktop]=4000 [frames]=20000 [http]=20000 [levels]=2000 [lobby]=400 [replay]=10000 [script]=20000
)
for folder in "$HERE"/../../common/games/*/; do
    SHORT_RUNS[$(basename "$folder")]=1500
done

build() {
    local log=$BUILD/build.log
    mkdir -p "$BUILD" || return
    if ! { cmake -S "$HERE/../.." --preset fuzz -B "$BUILD" &&
        cmake --build "$BUILD" --parallel "$(nproc)" --target "${targets[@]/#/fuzz_}"; } >"$log" 2>&1; then
        tail -n 40 "$log" >&2
        return 1
    fi
}

# A timed run goes on from the corpus that earlier ones grew; the short pass starts from the seeds alone.
fuzz() {
    local name=$1 work=$BUILD/work/$1 status=0 corpus limits
    if [[ $seconds ]]; then
        corpus=$work/corpus limits=(-max_total_time="$seconds")
    else
        corpus=$work/short limits=(-seed=1 -runs="${SHORT_RUNS[$name]}" -reload=0)
        rm -rf "$corpus"
    fi
    mkdir -p "$corpus"
    "$BUILD/tests/fuzz/fuzz_$name" "${limits[@]}" -max_len=8192 -timeout=60 -close_fd_mask=3 \
        -dict="$HERE/words.dict" -artifact_prefix="$work/" "$corpus" "$HERE/seeds/$name" \
        >"$work/log" 2>&1 || status=1
    report "$name" "$work/log" $status
}

report() {
    local name=$1 log=$2 status=$3 input
    if ((status == 0)); then
        echo "ok $name"
        sed -n 's/^#\([0-9]*\).DONE *cov: \([0-9]*\).*/# \1 inputs, \2 edges/p' "$log"
        return
    fi
    echo "not ok $name"
    grep -v '^#[0-9]' "$log" | tail -n 60 | cut -c 1-200 | sed 's/^/# /'
    input=$(sed -n 's/.*Test unit written to //p' "$log")
    [[ -z $input ]] || echo "# To see it again: $BUILD/tests/fuzz/fuzz_$name $input"
}

seconds=
if [[ ${1-} =~ ^[1-9][0-9]*$ ]]; then
    seconds=$1
    shift
fi
mapfile -t targets < <(printf '%s\n' "${!SHORT_RUNS[@]}" | sort)
for name in "$@"; do
    if [[ -z $name || -z ${SHORT_RUNS[$name]-} ]]; then
        printf '%s\nThe targets are: %s\n' "$USAGE" "${targets[*]}" >&2
        exit 2
    fi
done
(($# == 0)) || targets=("$@")

build || exit 1
export UBSAN_OPTIONS=print_stacktrace=1
mkdir -p "$BUILD/work"
rm -f "$BUILD"/work/*.report
for name in "${targets[@]}"; do
    (($(jobs -rp | wc -l) < $(nproc))) || wait -n
    fuzz "$name" >"$BUILD/work/$name.report" &
done
wait
cat "$BUILD"/work/*.report
(($(cat "$BUILD"/work/*.report | grep -c '^ok ') == ${#targets[@]}))
