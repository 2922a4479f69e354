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

# With file names, only those go through clang-tidy.
command_lint() {
    need engine tests bench lint
    project_files '*.cpp' '*.hpp' | xargs -0 clang-format-19 --dry-run --Werror
    project_files dev .ci/run '*.sh' | xargs -0 shellcheck --external-sources --source-path="$root"
    configure lint
    if [[ $# -gt 0 ]]; then realpath -z "$@"; else project_files '*.cpp'; fi |
        xargs -0 -n 1 -P "$jobs" "$root/tools/dev/tidy.sh" "$root"
    echo "lint: clean"
}
