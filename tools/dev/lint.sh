# shellcheck shell=bash
# Formatting and static checks.
: "${root:?}" "${jobs:?}"

# Lists the project's files that match the patterns, new ones included, each ended by a NUL.
project_files() {
    local file
    git -C "$root" ls-files -z --cached --others --exclude-standard -- "$@" |
        while IFS= read -rd '' file; do
            if [[ -f $root/$file ]]; then printf '%s\0' "$root/$file"; fi
        done
}

command_format() {
    need lint
    project_files '*.cpp' '*.hpp' | xargs -0 clang-format-19 -i
}

# Prints what the compiler is given for a source file: the file itself, or the unity file that includes it.
unit_of() {
    printf '%s\n' "${@:2}" | grep -xF "$1" || grep -lF "#include \"$1\"" "${@:2}" || die 1 "$1 is in no CMake target, so it cannot be linted"
}

# With file names, only their targets go through clang-tidy. Files named *_windows.cpp, *_web.cpp and *_macos.cpp need
# another toolchain, so `./dev verify` gives them to it.
command_lint() {
    need engine tests bench lint
    project_files '*.cpp' '*.hpp' | xargs -0 clang-format-19 --dry-run --Werror
    project_files dev .ci/run '*.sh' | xargs -0 shellcheck --external-sources --source-path="$root"
    project_files '*.py' | xargs -0 flake8 --max-line-length 120
    project_files 'tools/*.py' | xargs -0 mypy --strict --ignore-missing-imports --cache-dir "$root/build/mypy"
    need_node_modules
    (cd "$root" && project_files '*.js' | xargs -0 node_modules/.bin/eslint --max-warnings 0)
    "$root/node_modules/.bin/tsc" --project "$root/jsconfig.json"
    "$root/node_modules/.bin/tsc" --project "$root/src/platform/worker/jsconfig.json"
    # clang-tidy reports the compiler's warnings only if they are errors.
    PARLOR_WERROR=ON configure lint
    local file units chosen
    # What parlor_embed, parlor_add_font_table and parlor_add_game write is there only after a build, and holds no code of its own.
    mapfile -t units < <(jq -r '.[].file | select(test("_embedded/|/font_table.cpp|CMakeFiles/[^/]*_left_out") | not)' "$root/build/lint/compile_commands.json")
    chosen=$(if [[ $# -gt 0 ]]; then realpath -z "$@"; else project_files '*.cpp' ':!*_windows.cpp' ':!*_web.cpp' ':!*_macos.cpp'; fi |
        while IFS= read -rd '' file; do unit_of "$file" "${units[@]}"; done | sort -u)
    xargs -d '\n' -n 1 -P "$jobs" "$root/tools/dev/tidy.sh" "$root" <<<"$chosen"
    echo "lint: clean"
}
