#!/usr/bin/env bash
# Installs what is missing, builds Gemrace and starts the server. Every argument goes to the server:
#   deploy/run.sh --host 0.0.0.0 --port 9000
set -euo pipefail

ROOT=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# shellcheck source=deploy/packages.sh
source "$ROOT/deploy/packages.sh"
# shellcheck source=deploy/build.sh
source "$ROOT/deploy/build.sh"

ensure_packages "${BUILD_PACKAGES[@]}"
build default "$BUILD_DIR"

# The scores are the same whichever folder this is run from; --db still overrides it.
export GEMRACE_DB=${GEMRACE_DB:-$ROOT/gemrace.db}
exec "$BUILD_DIR/bin/gemrace-server" "$@"
