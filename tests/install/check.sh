#!/usr/bin/env bash
# Checks each way to get boardlog, outside the checkout: the Debian package, `cmake --install`,
# find_package, and FetchContent from a git URL. It needs a finished build in build/.
set -euo pipefail
cd "$(dirname "$0")/../.."
source_folder=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

expect() {
  [[ $2 == *"$3"* ]] || { printf '%s: expected "%s" in:\n%s\n' "$1" "$3" "$2" >&2; exit 1; }
  echo "ok: $1"
}

main_job() {
  rm -f "$scratch/boardlog.db"
  (cd "$scratch" && "$1" import "$2/chess.pgn" && "$1" show 1 --move 1 --format fen)
}

consumer() {
  local folder=$scratch/$1
  shift
  cmake -G Ninja -S "$source_folder/tests/install" -B "$folder" --log-level=WARNING "$@" >&2
  cmake --build "$folder" --parallel "$(nproc)" >/dev/null
  "$folder/record_game" "$folder/games.db" chess e4
}

after_e4='rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1'

cpack --config build/CPackConfig.cmake -B "$scratch/package" >/dev/null
package=$(echo "$scratch"/package/boardlog_*.deb)
expect "the package's dependencies" "$(dpkg-deb --field "$package" Depends)" libsqlite3-0
dpkg-deb --extract "$package" "$scratch/root"
usr=$scratch/root/usr
expect "the packaged program" "$(main_job "$usr/bin/boardlog" "$usr/share/doc/boardlog/examples")" "$after_e4"
extension=$(find "$usr/lib" -name boardlog_sql.so)
expect "the packaged extension" "$(sqlite3 "$scratch/boardlog.db" ".load $extension" \
  'SELECT fen FROM positions WHERE game_id = 1 AND number = 1')" "$after_e4"
expect "the quick start" "$(ldd "$usr/bin/boardlog" | grep -c libarchive || true)" 0
expect "the licences of what it holds" "$(cat "$usr"/share/doc/boardlog/licences/libarchive-dev)" "Tim Kientzle"
expect "the licences of its pages" "$(cat "$usr"/share/doc/boardlog/licences/npm-packages)" "react-dom 18"
expect "the manual page" "$(cat "$usr/share/man/man1/boardlog.1")" 'keep\-duplicates'
expect "bash completion" "$(bash -c 'source "$1"; COMP_WORDS=(boardlog show --format ju) COMP_CWORD=3
  _boardlog; echo "${COMPREPLY[*]}"' _ "$usr/share/bash-completion/completions/boardlog")" judge
expect "zsh completion" "$(zsh -c '_arguments() { state=argument; print -r -- "$@" }; words=(show)
  f() { source "$1" }; f "$1"' _ "$usr/share/zsh/vendor-completions/_boardlog")" '(text judge fen json svg)'

cmake --install build --prefix "$scratch/prefix" >/dev/null
expect "the installed program" "$(main_job "$scratch/prefix/bin/boardlog" "$source_folder/examples")" "$after_e4"
expect find_package "$(consumer found -DCMAKE_PREFIX_PATH="$scratch/prefix")" "$after_e4"
expect FetchContent "$(consumer fetched -DBOARDLOG_GIT="file://$source_folder" \
  -DBOARDLOG_COMMIT="$(git rev-parse HEAD)")" "$after_e4"
