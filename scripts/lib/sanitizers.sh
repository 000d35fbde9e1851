# shellcheck shell=bash
# What scripts/test-sanitized and scripts/fuzz share.
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

export LSAN_OPTIONS="suppressions='$root/tests/support/leak_suppressions.txt':print_suppressions=0:${LSAN_OPTIONS:-}"

# build_sanitized address|thread TARGET...: brings those targets up to date in a folder of their own, and sets $folder.
build_sanitized() {
    folder=$root/build-$1
    install_missing build sanitizers
    [[ -f $folder/build.ninja ]] || cmake -S "$root" --preset "$1" >&2
    cmake --build "$folder" --parallel "$(nproc)" --target "${@:2}" >&2
}
