# shellcheck shell=bash
# The checks that are too slow for every change, or that need files from outside the project.
: "${root:?}" "${jobs:?}"

slow_checks=(gcc debug conda macos properties replay monkey sync online limits tarball deb fetch clone archive web windows arm
    fuzz corpus docs)

# The engine, and every program that has no sequence, must still build with the system's g++, and give the pinned
# results.
verify_gcc() {
    need engine tests
    configure gcc -DPARLOR_PINNED_TESTS=ON
    build gcc programs test-cross
    "$root/build/gcc/tests/cross/test-cross" --gtest_brief=1
}

verify_debug() {
    need engine tests
    test_preset debug
}

# Runs the property tests with PROPERTY_RUNS new seeds. RC_PARAMS=seed=N ./dev test repeats one.
verify_properties() {
    local run seed folder names
    need engine tests
    configure release -DPARLOR_TESTS=ON
    build release tests
    for ((run = 0; run < ${PROPERTY_RUNS:-3}; ++run)); do
        seed=$(od -An -N4 -tu4 /dev/urandom | xargs)
        echo "RC_PARAMS=seed=$seed"
        for folder in "$root"/tests/*/; do
            # A file that calls RapidCheck itself counts as properties throughout.
            names=$({
                grep -hs '^RC_GTEST_' "$folder"*_test.cpp
                grep -ls 'rc::check' "$folder"*_test.cpp | xargs -r grep -h '^TEST'
            } | sed -E 's/^\w+\((\w+), *(\w+).*/\1.\2/' | paste -sd :) || true
            [[ -z $names ]] || RC_PARAMS=seed=$seed "$root/build/release/tests/test-$(basename "$folder")" \
                --gtest_brief=1 "--gtest_filter=$names" >"$root/build/properties.log" 2>&1 ||
                die 1 "$(<"$root/build/properties.log")"
        done
    done
}

# A play of Rocks that the release build records in a real window must give the same frames in the other builds.
verify_replay() {
    local preset programs=()
    need engine tests
    for preset in debug gcc; do
        configure "$preset"
        build "$preset" rocks
        programs+=("$root/build/$preset/bin/rocks")
    done
    PARLOR_OTHER_ROCKS=$(printf '%s\n' "${programs[@]}") test_preset release -R RecordedInAWindow
}

verify_monkey() {
    need engine tests sanitizers
    configure release -DPARLOR_TESTS=ON
    build release test-monkey
    "$root/build/release/tests/test-monkey" --gtest_filter='Slow*.PlaysAMillionTicks/*'
    configure asan -DPARLOR_TESTS=ON
    build asan test-monkey
    "$root/build/asan/tests/test-monkey" --gtest_filter='Slow*.PlaysAloud/*'
}

# sync_test PRESET TICKS PROGRAM... rolls back in every tick of a monkey's play.
sync_test() {
    local preset=$1 ticks=$2
    shift 2
    configure "$preset" -DPARLOR_TESTS=ON
    build "$preset" "$@"
    printf '%s\0' "${@/#/$root/build/$preset/bin/}" |
        xargs -0 -P "$jobs" -I '{}' env '{}' --headless --sync-test --monkey --frames "$ticks"
    echo "$* pass the sync test for $ticks ticks, in the $preset build."
}

verify_sync() {
    local games examples
    need engine tests sanitizers
    mapfile -t games < <(basename -a "$root"/games/*/)
    mapfile -t examples < <(grep -l 'return run<' "$root"/examples/*.cpp | sed -E 's|.*/(.*)\.cpp|example-\1|')
    sync_test release 100000 "${games[@]}"
    sync_test release 5000 "${examples[@]}"
    sync_test asan 5000 "${games[@]}"
    build release test-rollback
    "$root/build/release/tests/test-rollback" --gtest_filter='Slow*'
}

# Plays long matches on the simulated network, and then one between Linux, Windows under Wine and Chromium.
verify_online() (
    need engine tests wine
    need_node_modules
    command_web lantern
    command_windows lantern
    configure release -DPARLOR_TESTS=ON
    build release test-net
    "$root/build/release/tests/test-net" --gtest_filter='Slow*'
    start_wine
    PARLOR_WINDOWS_GAME=$(unpack_zip "$(zip_path lantern)") node --test --test-reporter=spec --test-timeout=600000 \
        "$root/tests/web/online.test.js"
)

verify_limits() {
    local file programs=()
    need engine tests
    for file in "$root"/tests/*/limits_test.cpp; do
        programs+=("test-$(basename "$(dirname "$file")")")
    done
    configure release -DPARLOR_TESTS=ON
    build release "${programs[@]}"
    for file in "${programs[@]}"; do
        "$root/build/release/tests/$file" --gtest_filter='*Limits.*'
    done
}

verify_arm() {
    need cross arm
    cmake -DTARGET=arm -P "$root/cmake/cross/Build.cmake"
    configure arm
    build arm test-cross
    qemu-aarch64 "$root/build/arm/tests/cross/test-cross"
}

# join_files OUT FILE... puts form feeds between them, as tests/fuzz/levels.hpp takes them.
join_files() {
    local file
    for file in "${@:2}"; do
        cat "$file"
        printf '\f'
    done >"$1"
}

# seed_fuzzer NAME FOLDER
seed_fuzzer() {
    local file data=$root/tests/assets/data art=$root/examples/assets
    case $1 in
    image) cp "$root"/tests/image/data/* "$2" ;;
    replay) cp "$root"/tests/replay/data/* "$2" ;;
    script) cat "$root"/games/*/*.script >"$2/demos" ;;
    phone_message)
        echo '{"buttons": {"ok": true}, "sticks": {"1": {"x": 0.5, "y": 1e9}}, "custom": [{"a": "\u00e9"}]}' >"$2/state"
        echo '{"message": [1, null], "answer": "yes"}' >"$2/once"
        ;;
    match_message) printf '\3ws://[::1]:80/a/0123456789AB' >"$2/link" ;;
    relay) printf '\1\f\2a\f\3\377all\f\13\375\1\f\4\f\6/health' >"$2/room" ;;
    request)
        printf %s /keypress/Lit_%C3%A9 >"$2/key"
        printf %s '/a/b?key=k' >"$2/file"
        printf %s /query/device-info >"$2/info"
        printf 'M-SEARCH * HTTP/1.1\r\nST: roku:ecp\r\n' >"$2/search"
        ;;
    aseprite) cp "$data"/*.aseprite "$art"/*.aseprite "$2" ;;
    model)
        cat "$art"/lighthouse.{obj,mtl} >"$2/lighthouse"
        cp "$data"/flag.gltf "$root"/tests/fuzz/seeds/posed.gltf "$2"
        printf '#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n\2\2\0\10\210\200\210 \210\0\210\201' >"$2/sky"
        ;;
    po)
        printf '%s\n' 'msgid ""' 'msgstr "Plural-Forms: nplurals=2; plural=(n%10==1 && !(n>=9)) ? 0 : 1;\n"' '#, fuzzy' \
            'msgctxt "c"' 'msgid "{x}"' 'msgstr "\101{x}"' 'msgid "one"' 'msgid_plural "{count}"' 'msgstr[0] "a"' \
            'msgstr[1] "{{b"' >"$2/all"
        ;;
    mo) printf '\0\0\0\0\1\0\0\0\24\0\0\0\34\0\0\0\5\0\0\0\44\0\0\0\3\0\0\0\52\0\0\0c\4a\0b\0A\0B' >"$2/plural" ;;
    loop_tags) printf '%s\n' COMMENT=LOOPSTART=5 LOOP_END=0:01:02.5 LOOPLENGTH=7 >"$2/all" ;;
    sound) cp "$root"/tests/audio/data/* "$2" ;;
    wav) printf 'fmt \20\0\0\0\1\0\2\0\100\37\0\0\0\0\0\0\4\0\20\0data\10\0\0\0abcdefgh' >"$2/stereo" ;;
    tune) grep -hv -e ^tempo -e ^steps "$art/march.tune" >"$2/march" ;;
    atlas) cp "$data"/packed*.{json,xml,atlas} "$art/fox.json" "$2" ;;
    animation) cp "$root"/tests/image/data/*.{gif,webp} "$2" ;;
    bmfont) cp "$data"/*.fnt "$2" ;;
    pack) (cd "$data" && cmake -E tar cf "$2/pack" --format=zip chest.tx tiles.png) ;;
    ldtk)
        join_files "$2/world" "$data"/{world.ldtk,cave.ldtkl}
        cp "$art/crypt.ldtk" "$2"
        ;;
    tiled)
        for file in town.tmx town.tmj encodings.tmx things.tsx chest.tx; do
            join_files "$2/$file" "$data"/{"$file",things.tsx,chest.tx,game.tiled-project}
        done
        join_files "$2/meadow" "$art"/meadow.{tmx,tsx}
        for file in "$data/town.tmx" "$root"/tests/fuzz/seeds/stale.tmx; do
            join_files "$2/world-${file##*/}" "$root"/tests/fuzz/seeds/land.world \
                "$data"/{things.tsx,chest.tx,game.tiled-project} "$file"
        done
        ;;
    esac
}

# Runs each target, or those in FUZZ_TARGETS, for FUZZ_SECONDS. What it learns, and any input that fails, stay in
# build/fuzz.
verify_fuzz() {
    local name names seeds
    need engine sanitizers
    configure fuzz
    read -ra names <<<"${FUZZ_TARGETS:-$(basename -a -s _fuzzer.cpp "$root"/tests/fuzz/*_fuzzer.cpp | xargs)}"
    for name in "${names[@]}"; do
        build fuzz "fuzz-$name"
        seeds=$root/build/fuzz/corpus/$name
        mkdir -p "$seeds"
        seed_fuzzer "$name" "$seeds"
        "$root/build/fuzz/tests/fuzz/fuzz-$name" "$seeds" "-max_total_time=${FUZZ_SECONDS:-60}" -timeout=20 \
            -rss_limit_mb=4096 -verbosity=0 -print_final_stats=1 "-artifact_prefix=$root/build/fuzz/$name-"
    done
}

# Public files and their right answers, in a folder beside the project.
verify_corpus() {
    local report check=$root/../shared/corpus/check
    [[ -x $check ]] || die 1 "there is no $check, so nothing was compared"
    need engine corpus
    configure release
    build release parlor_command
    report=$("$check" "$root/build/release/bin/parlor") || die 1 "$report"
    echo "$report"
    [[ $report =~ corpus:\ [1-9][0-9]*\ passed ]] || die 1 "the corpus is empty, so nothing was compared"
}

command_verify() {
    local name names=("$@")
    [[ $# -gt 0 ]] || names=("${slow_checks[@]}")
    for name in "${names[@]}"; do
        declare -F "verify_$name" >/dev/null || die 2 "there is no check \"$name\"; try one of: ${slow_checks[*]}"
    done
    for name in "${names[@]}"; do
        "verify_$name"
        echo "verify $name: done"
    done
}
