#!/usr/bin/env bash
# usage: tidy.sh ROOT FILE
# Runs clang-tidy on one file of the lint build, unless it passed before with the same content, headers, flags and checks.
set -euo pipefail

root=$1 file=$2
database=$root/build/lint
passed=${XDG_CACHE_HOME:-$HOME/.cache}/parlor/tidy

command=$(jq -r --arg file "$file" 'first(.[] | select(.file == $file) | .command)' "$database/compile_commands.json")
checks=$root/.clang-tidy
case ${file#"$root"/} in
tests/compat/* | build/lint/tests/compat/*) checks=$root/tests/compat/.clang-tidy ;;
tests/* | build/lint/tests/*) checks=$root/tests/.clang-tidy ;;
esac

# Comments hold NOLINT marks, and macros are checked too, so the preprocessor keeps both.
key=$({
    clang-tidy-19 --version | grep version
    cat "$checks"
    echo "$command"
    bash -c "${command% -o *} -E -C -dD -o - \"\$1\"" preprocess "$file"
} | sed "s|$root||g" | sha256sum | cut -d ' ' -f 1)
[[ ! -e $passed/$key ]] || exit 0

if ! output=$(clang-tidy-19 -p "$database" --config-file="$checks" --quiet "$file" 2>&1); then
    grep -v 'warnings generated' <<<"$output" >&2
    exit 1
fi
mkdir -p "$passed"
touch "$passed/$key"
