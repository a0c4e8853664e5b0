# shellcheck shell=bash
# Installs outside programs on Debian or Ubuntu, once. Sourced by `.ci/run` and `scripts/wine.sh`.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/popmove-tools
# The oldest Rust that popmove supports. conda-forge has it with the other systems' libraries.
OLDEST_RUST=1.94.0

debian() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# conda NAME ARGUMENT...: installs into $TOOLS/NAME.
conda() {
  local folder=$TOOLS/$1
  shift
  [ "$(cat "$folder/.packages" 2>/dev/null)" = "$*" ] && return
  rm -rf "$folder"
  micromamba create -q -y -p "$folder" -c conda-forge "$@" >/dev/null
  echo "$*" >"$folder/.packages"
}

cross_rust() {
  conda rust --no-deps "rust=$OLDEST_RUST" "rust-src=$OLDEST_RUST" \
    rust-std-{x86_64-unknown-linux-gnu,aarch64-unknown-linux-gnu,aarch64-apple-darwin,x86_64-pc-windows-msvc}=$OLDEST_RUST
}
