#!/usr/bin/env bash
# Times the desktop client's frames. The one argument is the folder of gemrace-server and gemrace-frames.
exec node "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/desktop_frames.js" "$@"
