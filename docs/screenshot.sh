#!/usr/bin/env bash
# Makes debugger.png: the release build in a real 80x24 xterm. Needs xvfb, xterm and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release
LANG=C.UTF-8 xvfb-run --auto-servernum bash -c '
    xterm -geometry 80x24+0+0 -fa "DejaVu Sans Mono" -fs 11 -bg "#14161a" -fg "#e8eaee" -b 10 \
        -e target/release/recursee debug 3 --step 8 --lang en &
    sleep 3
    import -window root -trim +repage -strip docs/debugger.png
    kill $!'
