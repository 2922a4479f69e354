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

# Times `parlor dev` on a fresh starter, in a window: from saving a file to playing the change.
bench_dev() (
    need pictures
    configure_shipping linux >&2
    build linux parlor_command >&2
    work=$(mktemp -d)
    mkfifo "$work/display" "$work/log"
    Xvfb -displayfd 3 -nolisten tcp 3>"$work/display" 2>/dev/null &
    server=$!
    trap 'stop "${player:-}"; stop "$server"; rm -rf "$work"' EXIT
    read -r display <"$work/display"
    "$root/build/linux/bin/parlor" new "$work/game" >/dev/null
    cd "$work/game" || exit
    # Xvfb's OpenGL is a slow emulation.
    DISPLAY=:$display XDG_DATA_HOME=$work SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 \
        "$root/build/linux/bin/parlor" dev -- --mute </dev/null &>"$work/log" &
    player=$!
    exec 4<"$work/log"
    await_play() {
        until [[ ${line:-} == *"playing from tick"* ]]; do read -r -t 120 -u 4 line || die 1 "the game did not start"; done
        tick=${line##* } line=""
    }
    await_play
    for file in game.cpp game.hpp; do
        for round in {1..9}; do
            sleep 2
            start=$EPOCHREALTIME
            echo "inline constexpr int edit_${file##*.}_$round [[maybe_unused]] = $round;" >>"src/$file"
            await_play
            echo "$start $EPOCHREALTIME $tick"
        done | awk '{ print $2 - $1, $3 }' | sort -n | awk -v file="$file" '
            NR == 1 { best = $1 } NR == 5 { median = $1 } { worst = $1; if ($2 > ticks) ticks = $2 }
            END { printf "src/%s to playing: best %.2f s, median %.2f s, worst %.2f s, replaying up to %d ticks\n", file, best, median, worst, ticks }'
    done
)

# Builds the benchmark's games on release 1.0.0, with the same compiler, as build/bench-1.0.0/bench-games.
build_games_on_first_release() {
    local home=${cache:?}/1.0.0
    local settings=(-G Ninja -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=Release "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG")
    need first_release
    if [[ ! -d $home/build ]]; then
        echo "dev: building release 1.0.0; that takes some minutes, once" >&2
        mkdir -p "$home/source"
        git -C "$root" archive b49311e | tar -x -C "$home/source"
        cmake -S "$home/source" -B "$home/build" "${settings[@]}" -DPARLOR_PROGRAMS=OFF -DPARLOR_INSTALL=ON
    fi
    cmake --build "$home/build" --parallel "${jobs:?}"
    cmake -S "$root/bench/games" -B "$root/build/bench-1.0.0" "${settings[@]}" "-DCMAKE_PREFIX_PATH=$home/build"
    build bench-1.0.0 bench-games
}

command_bench() {
    local more=()
    need engine bench bench_programs
    if [[ ${1:-} == compile || ${1:-} == dev ]]; then
        "bench_$1"
        return
    fi
    configure release -DPARLOR_BENCH=ON >&2
    if [[ ${1:-} == rollback || ${1:-} == online ]]; then
        build release "bench-$1" >&2
        exec "$root/build/release/bin/bench-$1" "${@:2}"
    fi
    if [[ ${1:-} == full ]]; then
        shift
        need tests
        need_node_modules
        build_games_on_first_release >&2
        configure_shipping web >&2
        build web {lantern,example-horde}_package >&2
        more=(--old-games "$root/build/bench-1.0.0/bench-games" --web-builds "$root/build/web")
    fi
    build release bench >&2
    # The window's rows need a 4K screen with no GPU.
    exec xvfb-run -a -s '-screen 0 3840x2160x24 -nolisten tcp' "$root/build/release/bin/bench" "${more[@]}" "$@"
}
