# shellcheck shell=bash
# Shared by the scripts beside it: goes to the project's root, and installs programs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
tools=$PWD/target/ci-tools
mkdir -p "$tools"

from_debian() {
    local package missing=() as_root=()
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# from_conda_forge FOLDER PACKAGE...
from_conda_forge() {
    [[ -e $tools/$1/conda-meta ]] || micromamba create -y -q -p "$tools/$1" -c conda-forge "${@:2}"
}

# Into the environment $tools/python.
from_pypi() {
    [[ -e $tools/python ]] || /usr/bin/python3 -m venv "$tools/python"
    "$tools/python/bin/pip" install -q --disable-pip-version-check "$@"
}

# One command at a time may run beside the script. What it says is shown when it has finished.
start_beside() {
    "$@" >"$tools/beside.log" 2>&1 &
    beside=$!
    trap 'kill "$beside" 2>/dev/null || true' EXIT
}

finish_beside() {
    local status=0
    wait "$beside" || status=$?
    cat "$tools/beside.log"
    return "$status"
}
