# shellcheck shell=bash
# Measurements. None of them passes or fails.
: "${root:?}"

# Prints the seconds of CPU time that g++ takes over a file.
compile_seconds() {
    local TIMEFORMAT='%U %S'
    { time g++ -std=c++20 -Wall -Wextra -I "$root/include" -c -o /dev/null "$@"; } 2>&1 | awk 'END { print $1 + $2 }'
}

# The first program should take at most twice as long as four standard headers do.
bench_compile() (
    baseline=$(mktemp --suffix .cpp)
    trap 'rm "$baseline"' EXIT
    printf '#include <%s>\n' filesystem functional string vector >"$baseline"
    for level in -O0 -O2; do
        for _ in {1..9}; do
            echo "$(compile_seconds "$level" "$root/examples/hello.cpp") $(compile_seconds "$level" "$baseline")"
        done | awk -v level="$level" '
            NR == 1 || $1 < hello { hello = $1 }
            NR == 1 || $2 < headers { headers = $2 }
            END { printf "%s: hello.cpp %.2f s, standard headers %.2f s: %.2fx\n", level, hello, headers, hello / headers }'
    done
)

command_bench() {
    need engine bench
    if [[ ${1:-} == compile ]]; then
        bench_compile
        return
    fi
    configure release -DPARLOR_BENCH=ON >&2
    if [[ ${1:-} == rollback || ${1:-} == online ]]; then
        build release "bench-$1" >&2
        exec "$root/build/release/bin/bench-$1" "${@:2}"
    fi
    build release bench >&2
    exec "$root/build/release/bin/bench" "$@"
}
