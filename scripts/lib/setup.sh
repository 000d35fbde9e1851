# shellcheck shell=bash
# What the scripts share: installing Debian packages and building. Messages go to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)

# fail MESSAGE: ends the script.
fail() {
    echo "baize: $1" >&2
    exit 1
}

# install_missing LIST...: installs those packages of the lists in scripts/packages that this machine lacks.
install_missing() {
    local list package installed missing=() as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' 2>/dev/null) || {
        echo "baize: this is not Debian: install what scripts/packages lists by hand, then build with CMake" >&2
        return 1
    }
    for list in "$@"; do
        while read -r package _; do
            [[ -z $package || $package == \#* ]] || grep -qxF "installed $package" <<<"$installed" ||
                missing+=("$package")
        done <"$root/scripts/packages/$list.txt"
    done
    ((${#missing[@]})) || return 0
    echo "baize: installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get -q update </dev/null >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q install -y --no-install-recommends "${missing[@]}" \
        </dev/null >&2
}

# install_node_tools: installs Node if there is none, and the npm packages that test and lint the viewer.
install_node_tools() {
    local tools=$root/tests/viewer
    type node npm &>/dev/null || install_missing node
    cmp -s "$tools/package-lock.json" "$tools/node_modules/.installed" && return
    (cd "$tools" && npm ci </dev/null >&2)
    cp "$tools/package-lock.json" "$tools/node_modules/.installed"
}

# build TARGET...: brings those targets up to date in build/, by the preset that BAIZE_PRESET names if it is set.
build() {
    [[ -f $root/build/build.ninja && -z ${BAIZE_PRESET:-} ]] || cmake -S "$root" --preset "${BAIZE_PRESET:-release}" >&2
    cmake --build "$root/build" --parallel "$(nproc)" --target "$@" >&2
}
