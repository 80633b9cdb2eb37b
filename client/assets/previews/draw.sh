#!/bin/sh
# Draws the pictures that links unfurl with. It needs chromium, pngquant, zopfli and fonts-dejavu-core.
set -eu
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

draw() {
  chromium --headless --no-sandbox --user-data-dir="$scratch/profile" --hide-scrollbars \
    --window-size=1200,630 --screenshot="$scratch/full.png" "file://$PWD/preview.html?$2" 2>"$scratch/log" ||
    { cat "$scratch/log" >&2 && exit 1; }
  pngquant --force --strip --floyd=0.3 --output "$scratch/small.png" "$scratch/full.png"
  zopflipng -y "$scratch/small.png" "$1.png" >/dev/null
}

draw match3 'game=match3&title=Match-3'
draw blocks 'game=blocks&title=Falling+Blocks'
draw sudoku 'game=sudoku&title=Sudoku'
draw gears 'game=gears&title=Gear+Works'
draw gemrace 'game=match3&game=blocks&game=sudoku&game=gears&title=Gemrace'
