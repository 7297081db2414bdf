#!/usr/bin/env bash
# Measures `retcode decode`, with and without `--guess`: its CPU time against sed's, and its peak
# memory on a 1 GB line. Fails if it is not twice as fast as sed, if `--guess` is slower than sed on
# a log with few failures or three times as slow on one with many, or if either takes 20 MB. Needs GNU time and GNU sed.
set -euo pipefail
cd "$(dirname "$0")/../.."

# sed is at its fastest on bytes, with a fixed string on either side.
export LC_ALL=C
lines=2000000

cargo build --quiet --locked --release -p retcode-cli
retcode=${CARGO_TARGET_DIR:-target}/release/retcode
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# write_log LINES N CODE: a log in Zephyr's style, with CODE on every Nth line.
write_log() {
    awk -v lines="$1" -v every="$2" -v code="$3" 'BEGIN {
        for (i = 0; i < lines; i++) {
            printf "[%02d:%02d:%02d.%03d,000] ", i / 3600000, i / 60000 % 60, i / 1000 % 60, i % 1000
            if (i % every == 0) printf "<err> storage: lfs_file_write: %s\r\n", code
            else printf "<inf> sensor: sample %d: temperature %d mC, battery %d mV\r\n", i, 21000 + i % 977, 3000 + i % 613
        }
    }'
}

# cpu_seconds COMMAND...: user plus system time.
cpu_seconds() {
    local TIMEFORMAT='%3U %3S'
    { time "$@" >/dev/null; } 2>&1 | awk '{ print $1 + $2 }'
}

least() {
    printf '%s\n' "$@" | sort -n | sed -n 1p
}

# compare N CODE SUBSTITUTION LEAST_RATIO [OPTION]: checks that both print the same, and times them.
compare() {
    local every=$1 substitution=$3 ratio=$4 decode=(decode "${@:5}") ours=() theirs=()
    write_log "$lines" "$every" "$2" >"$log"
    cmp <("$retcode" "${decode[@]}" "$log") <(sed -E "$substitution" "$log")
    # In turns, so that both meet the same load.
    for _ in 1 2 3 4 5; do
        ours+=("$(cpu_seconds "$retcode" "${decode[@]}" "$log")")
        theirs+=("$(cpu_seconds sed -E "$substitution" "$log")")
    done
    awk -v name="${decode[*]}" -v every="$every" -v bytes="$(wc -c <"$log")" -v ratio="$ratio" \
        -v ours="$(least "${ours[@]}")" -v theirs="$(least "${theirs[@]}")" 'BEGIN {
        printf "%s, %d MB, a code on 1 line in %d: retcode %.2f s, sed %.2f s, %.1f times as fast\n",
            name, bytes / 1e6, every, ours, theirs, theirs / ours
        exit (theirs < ratio * ours)
    }' || missed=1
}

# peak_memory [OPTION]
peak_memory() {
    local decode=(decode "$@")
    for _ in $(seq 100); do cat "$log"; done |
        env time -f %M -o "$scratch/peak" "$retcode" "${decode[@]}" >/dev/null
    awk -v name="${decode[*]}" -v bytes="$(wc -c <"$log")" '{
        printf "%s, %d MB in one line: peak memory %.1f MB\n", name, 100 * bytes / 1e6, $1 * 1024 / 1e6
        exit ($1 * 1024 >= 20e6)
    }' "$scratch/peak" || missed=1
}

missed=0
log=$scratch/log
for every in 1000 10 1; do
    compare "$every" 'littlefs:-28 at src/log.rs:31' 's/littlefs:-28/LFS_ERR_NOSPC (littlefs:-28)/' 2
done
guess='s/failed with -28/failed with -28  [LFS_ERR_NOSPC (littlefs:-28)]/'
compare 1000 'failed with -28' "$guess" 1 --guess
compare 10 'failed with -28' "$guess" 0.33 --guess

write_log 130000 10 littlefs:-28 | tr '\r\n' '  ' >"$log"
peak_memory
peak_memory --guess

exit "$missed"
