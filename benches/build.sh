#!/usr/bin/env bash
# Times a clean release build of this folder beside one of an earlier commit.
set -euo pipefail
cd "$(dirname "$0")/.."
earlier=${1:-69ed29b}
place=$(mktemp -d)
trap 'rm -rf "$place"' EXIT
git archive --prefix earlier/ "$earlier" | tar -x -C "$place"

# seconds_to_build FOLDER, without the downloads
seconds_to_build() {
    # Cargo takes its settings from the folder that it runs in.
    cd "$1"
    cargo fetch -q --locked
    local start=$SECONDS
    cargo build -q --release --locked --target-dir "$(mktemp -d -p "$place")"
    echo $((SECONDS - start))
}

shopt -s inherit_errexit
theirs=$(seconds_to_build "$place/earlier")
ours=$(seconds_to_build .)
echo "$ours s : $theirs s for $earlier, which is $((100 * ours / theirs))%"
