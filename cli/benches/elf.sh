#!/usr/bin/env bash
# Measures how long `--elf` takes to load an ELF file of 100 MB, plain and with compressed sections.
# Fails if either takes over two seconds of CPU time. Needs GNU time and binutils.
set -euo pipefail
cd "$(dirname "$0")/../.."

target=${CARGO_TARGET_DIR:-target}
cargo build --quiet --locked --release -p retcode-cli
CARGO_PROFILE_DEV_DEBUG=2 cargo build --quiet --locked -p retcode-cli
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# No firmware is this large, so the input is the command's own debug build. Its units are repeated
# until it is large enough, and the line table of every copy is read again.
cp "$target/debug/retcode" "$scratch/plain"
objcopy --dump-section .debug_info="$scratch/units" "$scratch/plain"
cp "$scratch/units" "$scratch/repeated"
while [ "$(wc -c <"$scratch/plain")" -lt 100000000 ]; do
    cat "$scratch/units" >>"$scratch/repeated"
    objcopy --update-section .debug_info="$scratch/repeated" "$scratch/plain"
done
objcopy --compress-debug-sections=zlib "$scratch/plain" "$scratch/compressed"

for elf in plain compressed; do
    env time -f '%U %S %M' -o "$scratch/usage" \
        "$target/release/retcode" list --elf "$scratch/$elf" >/dev/null
    awk -v elf=$elf -v bytes="$(wc -c <"$scratch/$elf")" '{
        printf "%s, %d MB: %.2f s, peak memory %d MB\n", elf, bytes / 1e6, $1 + $2, $3 * 1024 / 1e6
        exit ($1 + $2 > 2)
    }' "$scratch/usage"
done
