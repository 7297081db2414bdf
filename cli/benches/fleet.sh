#!/usr/bin/env bash
# Measures `retcode decode` on 1,000,000 entries, with one ELF file and with a folder of 100. Fails if
# the folder takes twice as long once it is loaded, or if memory holds the files whole. Give it the
# thermometer's ELF file for a Cortex-M4. Needs GNU time and Arm's binutils.
set -euo pipefail
firmware=$(realpath "$1")
cd "$(dirname "$0")/../.."

cargo build --quiet --locked --release -p retcode-cli
retcode=${CARGO_TARGET_DIR:-target}/release/retcode
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The copies differ in their build ID, which is all that tells two builds apart.
mkdir "$scratch/builds"
for build in $(seq 100); do
    printf '\4\0\0\0\10\0\0\0\3\0\0\0GNU\0%04d....' "$build" >"$scratch/note"
    arm-none-eabi-objcopy --update-section .note.gnu.build-id="$scratch/note" "$firmware" "$scratch/builds/$build"
done

# measure ELF BUILDS: prints the seconds after loading, and the peak memory in KiB.
measure() {
    awk -v builds="$2" 'BEGIN {
        for (i = 0; i < 1000000; i++) {
            id = sprintf("%04d", i % builds + 1)
            gsub(/./, "3&", id)
            fault = i % 2 ? "ec585b/-28@b5e899/77" : sprintf("000000/33280@%04x01/0", 1024 + i % 8192)
            printf "fault(%s/count=1/start=1/build=%s/seq=%08x)\n", fault, id, i
        }
    }' >"$scratch/log"
    for log in /dev/null "$scratch/log"; do
        env time -f '%U %S %M' -o "$scratch/usage" "$retcode" decode --elf "$1" "$log" >/dev/null 2>&1
        cat "$scratch/usage"
    done | awk '{ seconds = $1 + $2 - seconds } END { print seconds, $3 }'
}

echo "$(measure "$scratch/builds/1" 1) $(measure "$scratch/builds" 100) $(du -sk "$scratch/builds")" | awk '{
    printf "one file: %.2f s, %d MB; 100 files of %d MB in all: %.2f s, %d MB\n", $1, $2 / 1000, $5 / 1000, $3, $4 / 1000
    exit ($3 > 2 * $1 || $4 - $2 > $5 / 2)
}'
