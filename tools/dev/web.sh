# shellcheck shell=bash
# The build for browsers, and its check in Chromium, Firefox and WebKit.
: "${root:?}"

# Installs Emscripten where starter/web.cmake looks, unless the PATH has one that is new enough. Debian's is not.
need_emscripten() {
    local major home=${cache:?}/emscripten-4.0.9
    major=$(emcc -dumpversion 2>/dev/null | cut -d . -f 1) || true
    if [[ ${major:-0} -ge 4 || -x $home/bin/emcc ]]; then return; fi
    command -v micromamba >/dev/null ||
        die 1 "the web build needs Emscripten 4 or later on the PATH, or micromamba, with which it is then installed"
    echo "dev: installing Emscripten into $home" >&2
    micromamba create --yes --quiet --prefix "$home" --override-channels --channel conda-forge emscripten=4.0.9 >&2 ||
        die 1 "micromamba could not install Emscripten"
}

command_web() {
    local program
    program=$(program_of "${1:-${default_game:?}}")
    [[ $program != example-embed ]] || die 2 "the example embed is for X11 alone"
    configure_shipping web
    build web "${program}_package"
}

# `./dev lint` cannot read these. One check wakes where statics have no locks, and takes constexpr ones for dynamic.
lint_for_web() {
    local flags
    read -ra flags < <("$(jq -r '.[0].command | split(" ") | map(select(endswith("em++"))) | first' \
        "$root/build/web/compile_commands.json")" --cflags)
    project_files '*_web.cpp' |
        xargs -0 -n 1 -P "${jobs:?}" clang-tidy-19 -p "$root/build/web" --quiet "${flags[@]/#/--extra-arg=}" \
            --checks=-bugprone-dynamic-static-initializers
}

build_starter_for_web() {
    local game="$work/Zoë's 星 Game"
    "$root/build/release/bin/parlor" new "$game" >/dev/null
    build_on_sdk web "$game" "$work"
    mkdir "$work/starter"
    (cd "$work/starter" && cmake -E tar xf "$game"/build/web/packages/*.zip)
}

verify_web() (
    need engine tests lint browsers
    need_node_modules
    command_web lantern
    configure web -DPARLOR_TESTS=ON
    build web {page_probe,example-horde,example-models,example-shaders}_package
    lint_for_web
    configure release -DPARLOR_TESTS=ON
    build release lantern parlor_command page_probe example-{horde,models,shaders}

    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    build_starter_for_web
    PARLOR_STARTER_PAGE=$work/starter node --test --test-reporter=spec --test-concurrency=1 --test-timeout=900000 \
        "$root"/tests/web/*.test.js
)
