#!/usr/bin/env bash
# Makes the READMEs' GIFs, and their pictures of the release build in a real 80x24 xterm. Needs xvfb, xterm,
# ImageMagick and the DejaVu and Noto CJK fonts.
set -euo pipefail
cd "$(dirname "$0")/.."
export LANG=C.UTF-8
if [[ ${1-} != --on-display ]]; then
    cargo build --release
    target/release/recursee slides fib 4 --lang en -o docs/slides.gif
    target/release/recursee slides fib 4 --lang ko -o docs/slides.ko.gif
    exec xvfb-run --auto-servernum --server-args "-screen 0 1280x1024x24 -noreset" docs/screenshot.sh --on-display
fi
for picture in en:debugger.png ko:debugger.ko.png; do
    xterm -geometry 80x24+0+0 -fa "DejaVu Sans Mono" -fd "Noto Sans Mono CJK KR" -fs 11 \
        -bg "#14161a" -fg "#e8eaee" -b 10 \
        -e target/release/recursee debug 3 --step 8 --lang "${picture%:*}" &
    sleep 3
    import -window root -trim +repage -strip "docs/${picture#*:}"
    kill $!
done
