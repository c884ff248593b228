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
    cargo fetch -q --locked --manifest-path "$1/Cargo.toml"
    local start=$SECONDS
    cargo build -q --release --locked --manifest-path "$1/Cargo.toml" --target-dir "$(mktemp -d -p "$place")"
    echo $((SECONDS - start))
}

shopt -s inherit_errexit
theirs=$(seconds_to_build "$place/earlier")
ours=$(seconds_to_build .)
echo "$ours s : $theirs s for $earlier, which is $((100 * ours / theirs))%"
