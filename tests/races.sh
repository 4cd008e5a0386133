#!/usr/bin/env bash
# Runs each command that uses threads under ThreadSanitizer, on enough games for many batches.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build thread >/dev/null

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
games=$(cat examples/*.log examples/*.p?n)
for _ in $(seq 1500); do echo "$games"; done >"$scratch/games"

boardlog() {
  # Without address randomisation, which GCC 12's sanitizer cannot cope with on newer kernels.
  TSAN_OPTIONS=halt_on_error=1 setarch -R build-thread/boardlog --db "$scratch/games.db" --threads 4 "$@" >/dev/null
  echo "no race: ${*##*/}"
}

boardlog import --keep-duplicates "$scratch/games"
boardlog import "$scratch/games"
boardlog import --update "$scratch/games"
# With tags that do not compress, so that the file is worth unpacking on a thread of its own.
awk '{ print } /^\[Event/ { printf "[Noise \""; for (n = 0; n < 20; n++) printf "%x", rand() * 2^31; print "\"]" }' \
  "$scratch/games" | gzip >"$scratch/games.gz"
boardlog convert --table moves --format csv --player morphy "$scratch/games.gz"
boardlog export --table games --format csv --by-month -o "$scratch/months"
boardlog append 2 'a7 a6'
boardlog final
boardlog list --format json --limit 3000
boardlog export --format html --limit 1000
boardlog search --like 5 --move 2
boardlog index
boardlog explore --game chess --player morphy
boardlog stats --by opening
boardlog search --pattern 'Q=0 q=0'
boardlog review --by phase
boardlog analyse --game chess --limit 6 --depth 1
boardlog duplicates
boardlog retag Source=all

boardlog check
boardlog rebuild

# A server that stops at a race fails its test. These also run the threads that watch files.
TSAN_OPTIONS=halt_on_error=1 BOARDLOG_PROGRAM=$PWD/build-thread/boardlog PYTHONPATH=tests/web \
  setarch -R /usr/bin/python3 -B -m unittest discover -s tests/serve
