# shellcheck shell=bash
# Shared by the steps of CI. Sourcing it moves to the root of the repository.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# Tools and build products live outside the checkout, so that a fresh clone starts warm.
cache=${RETCODE_CI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/retcode-ci}
mkdir -p "$cache"
# One for each step, or steps would wait for each other's builds.
CARGO_TARGET_DIR=$cache/target/$(basename "$0")
# A fresh clone has no use for incremental state, and nobody debugs these builds.
export CARGO_TARGET_DIR CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=0
export PATH=$cache/tools/bin:$PATH

die() {
    echo "$*" >&2
    exit 1
}

apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
    [ "$(id -u)" = 0 ] || command=(sudo "${command[@]}")
    # apt does not wait for the lock on its lists, which another step may hold.
    flock "$cache/apt.lock" "${command[@]}" "$@"
}

# need_packages PACKAGE...: installs the Debian packages that are missing.
need_packages() {
    local package missing=()
    for package; do
        [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    apt_get update
    apt_get install -y --no-install-recommends --no-remove "${missing[@]}"
}

# need_cargo_tool CRATE VERSION: installs the crate's command of the same name, if it is missing.
need_cargo_tool() {
    command -v "$1" >/dev/null || cargo install --locked --root "$cache/tools" "$1@$2"
}

# lint_crate DIR [CLIPPY ARGUMENT...]: rustfmt and clippy, for a crate outside the workspace.
lint_crate() {
    (cd "$1" && cargo fmt --all --check && cargo clippy --locked "${@:2}" -- -D warnings)
}
