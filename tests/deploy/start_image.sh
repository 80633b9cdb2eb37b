#!/bin/sh
# start_image.sh ROOT VOLUME USER COMMAND...
# Becomes COMMAND as an engine would run it: as USER, in a read-only ROOT with VOLUME at /data.
# Run it in mount and PID namespaces of its own.
set -eu
root=$1 volume=$2 user=$3
shift 3

mount --bind "$root" "$root"
mount -o remount,bind,ro "$root"
mount --bind "$volume" "$root/data"
mount --rbind /dev "$root/dev"
mount -t proc proc "$root/proc"
exec chroot --userspec="$user" "$root" env --chdir=/data "$@"
