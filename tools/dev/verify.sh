# shellcheck shell=bash
# The checks that are too slow for every change.
: "${root:?}"

slow_checks=(clang debug)

verify_clang() { test_preset clang; }
verify_debug() { test_preset debug; }

command_verify() {
    local name names=("$@")
    [[ $# -gt 0 ]] || names=("${slow_checks[@]}")
    for name in "${names[@]}"; do
        declare -F "verify_$name" >/dev/null || die 2 "there is no check \"$name\"; try one of: ${slow_checks[*]}"
    done
    need engine tests verify
    for name in "${names[@]}"; do
        "verify_$name"
        echo "verify $name: passed"
    done
}
