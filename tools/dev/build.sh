# shellcheck shell=bash
# Configuring, building and testing a preset of CMakePresets.json.
: "${root:?}"

if command -v nproc >/dev/null; then jobs=$(nproc); else jobs=$(getconf _NPROCESSORS_ONLN); fi

# Lets checkouts in different folders share cached objects, precompiled headers included.
export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
# Spares a run of the preprocessor for each file that is not in the cache.
export CCACHE_DEPEND=1

# The leak checker crashes if a driver's thread-local memory happens to start 16 bytes into a page. This stops it
# guessing at the layout of such memory; it still finds leaks.
export ASAN_OPTIONS=intercept_tls_get_addr=0${ASAN_OPTIONS:+:$ASAN_OPTIONS}

# Prints the source files that differ from the last commit, as a CMake list. Many at once build faster as unity files.
edited_sources() {
    local files
    files=$(git -C "$root" diff --name-only --relative HEAD -- '*.cpp' 2>/dev/null) || return 0
    [[ $(wc -l <<<"$files") -gt 10 ]] || paste -sd ';' - <<<"$files"
}

# configure PRESET [-DNAME=VALUE...] is quiet unless it fails.
configure() {
    local output launcher="" command=(cmake -S "$root" --preset "$1")
    if command -v ccache >/dev/null; then launcher=ccache; fi
    # A build folder keeps its compiler, so one that has no sequences would stay so after a better one was installed.
    [[ -n ${CXX:-} ]] || grep -qsx 'PARLOR_HAS_SEQUENCES:INTERNAL=ON' "$root/build/$1/CMakeCache.txt" || command+=(--fresh)
    [[ $1 != "${native:?}" ]] || command+=("-DPARLOR_EDITED=$(edited_sources)")
    output=$("${command[@]}" "-DCMAKE_CXX_COMPILER_LAUNCHER=$launcher" "-DPARLOR_WERROR=${PARLOR_WERROR:-OFF}" \
        "${@:2}" 2>&1) || die 1 "CMake failed:"$'\n'"$output"
    grep -A 3 'Rigid bodies are left out' <<<"$output" >&2 || true
}

# configure_shipping linux|web|windows also builds that preset's libraries, if this is the first time.
configure_shipping() {
    need cross "$1"
    [[ $1 != web ]] || need_emscripten
    [[ -d ${cache:?}/$1/stamps ]] || echo "dev: building the libraries for $1; that takes some minutes, once" >&2
    configure "$@"
}

# build PRESET TARGET...
build() {
    cmake --build "$root/build/$1" --parallel "$jobs" --target "${@:2}"
}

# test_preset PRESET [CTEST FLAGS...]
test_preset() {
    need_node_modules
    configure "$1" -DPARLOR_TESTS=ON
    build "$1" programs tests
    ctest --test-dir "$root/build/$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}" |
        { grep --line-buffered -vE "^ +Start +[0-9]+: | Passed +[0-9.]+ sec$" || true; }
}
