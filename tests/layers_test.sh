#!/usr/bin/env bash
# The project passes scripts/layers.py, and a copy with each kind of wrong include does not.
set -euo pipefail
cd "$(dirname "$0")/.."
python3 scripts/layers.py

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
find engine storage cli -name node_modules -prune -o -name '*.[ch]pp' -exec cp --parents -t "$scratch" {} +

expect_fault() {
  echo "#include \"$2\"" >"$scratch/$1/planted.cpp"
  if said=$(python3 scripts/layers.py "$scratch" 2>&1) || [[ $said != *"$3"* ]]; then
    echo "$1 included $2, and the check said: $said" >&2
    exit 1
  fi
  rm "$scratch/$1/planted.cpp"
}

expect_fault storage/events storage/projections/facts.hpp "include each other"
expect_fault engine/text storage/store.hpp "layer above"
expect_fault cli/operations engine/games/yut/yut.hpp "only the registry"
