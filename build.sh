#!/usr/bin/env bash
# Finds a Rust toolchain that can build wasm, then hands over to crates/site.
# Try: ./build.sh --help
set -euo pipefail
cd "$(dirname "$0")"

target=wasm32-unknown-unknown
oldest_minor=95
export GLASS_BOX_CACHE="${GLASS_BOX_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/glass-box}"
conda_rust=1.96.0
conda_prefix="$GLASS_BOX_CACHE/rust-$conda_rust"

recent() { [ "$(rustc --version 2>/dev/null | cut -d. -f2)" -ge "$oldest_minor" ] 2>/dev/null; }
ready() { recent && [ -d "$(rustc --print target-libdir --target "$target")" ]; }

if ready; then
  :
elif [ -e "$conda_prefix/complete" ]; then
  PATH="$conda_prefix/bin:$PATH"
elif recent && rustup target add "$target" 2>/dev/null; then
  echo "Added the $target target."
elif command -v micromamba >/dev/null; then
  echo "Installing Rust $conda_rust with its wasm target into $conda_prefix"
  micromamba create -y -q -p "$conda_prefix" -c conda-forge \
    "rust=$conda_rust" "rust-std-$target=$conda_rust" wasm-pack binaryen
  touch "$conda_prefix/complete"
  PATH="$conda_prefix/bin:$PATH"
fi

if ! ready; then
  echo "Install Rust 1.$oldest_minor or later from https://rustup.rs, then run: rustup target add $target" >&2
  exit 1
fi
exec cargo run --package site -- "$@"
