#!/usr/bin/env bash
# Measures `retcode decode`: its CPU time against sed's, and its peak memory on a 1 GB line.
# Fails if it is not twice as fast as sed, or takes 20 MB. Needs GNU time and GNU sed.
set -euo pipefail
cd "$(dirname "$0")/../.."

# sed is at its fastest on bytes, with a fixed string on either side.
export LC_ALL=C
substitution='s/littlefs:-28/LFS_ERR_NOSPC (littlefs:-28)/'
lines=2000000

cargo build --quiet --locked --release -p retcode-cli
retcode=${CARGO_TARGET_DIR:-target}/release/retcode
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# write_log LINES N: a log in Zephyr's style, with a code on every Nth line.
write_log() {
    awk -v lines="$1" -v every="$2" 'BEGIN {
        for (i = 0; i < lines; i++) {
            printf "[%02d:%02d:%02d.%03d,000] ", i / 3600000, i / 60000 % 60, i / 1000 % 60, i % 1000
            if (i % every == 0) printf "<err> storage: lfs_file_write: littlefs:-28 at src/log.rs:%d\r\n", i % 400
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

missed=0
log=$scratch/log
for every in 1000 10 1; do
    write_log "$lines" "$every" >"$log"
    cmp <("$retcode" decode "$log") <(sed -E "$substitution" "$log")
    # In turns, so that both meet the same load.
    ours=() theirs=()
    for _ in 1 2 3 4 5; do
        ours+=("$(cpu_seconds "$retcode" decode "$log")")
        theirs+=("$(cpu_seconds sed -E "$substitution" "$log")")
    done
    awk -v every="$every" -v bytes="$(wc -c <"$log")" \
        -v ours="$(least "${ours[@]}")" -v theirs="$(least "${theirs[@]}")" 'BEGIN {
        printf "%d MB, a code on 1 line in %d: retcode %.2f s, sed %.2f s, %.1f times as fast\n",
            bytes / 1e6, every, ours, theirs, theirs / ours
        exit (theirs < 2 * ours)
    }' || missed=1
done

write_log 130000 10 | tr '\r\n' '  ' >"$log"
for _ in $(seq 100); do cat "$log"; done |
    env time -f %M -o "$scratch/peak" "$retcode" decode >/dev/null
awk -v bytes="$(wc -c <"$log")" '{
    printf "%d MB in one line: peak memory %.1f MB\n", 100 * bytes / 1e6, $1 * 1024 / 1e6
    exit ($1 * 1024 >= 20e6)
}' "$scratch/peak" || missed=1

exit "$missed"
