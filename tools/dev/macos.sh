# shellcheck shell=bash
# A check that every source compiles for macOS on Arm. Nothing is linked or run.
: "${root:?}" "${cache:?}"

zig_prefix=$cache/zig-0.15.2

# zig is clang with the headers of macOS's C library and of libc++.
need_zig() {
    [[ ! -x $zig_prefix/bin/zig ]] || return 0
    local program
    program=$(conda_program) || die 1 "this check needs micromamba or conda, with which it installs zig"
    "$program" create --yes --quiet --prefix "$zig_prefix" --override-channels --channel conda-forge zig=0.15.2 >&2 ||
        die 1 "${program##*/} could not install zig"
}

# The libraries' headers are conda-forge's, and Debian's for qrcodegen, which it lacks.
verify_macos() {
    local objects folder=$root/build/macos
    need engine lint
    need_zig
    need_conda_environment
    PARLOR_ZIG=$zig_prefix/bin/zig CONDA_PREFIX=${conda_prefix:?} PARLOR_WERROR=ON CXX=zig configure macos
    mapfile -t objects < <(jq -r '.[].command | capture(" -o (?<object>[^ ]+) ").object' "$folder/compile_commands.json")
    build macos "${objects[@]}"
    project_files '*_macos.cpp' | xargs -0 -I {} clang-tidy-19 --quiet {} -- -std=c++20 -target arm64-apple-macos13 \
        -nostdlibinc -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE -I "$root/include" -I "$root/src" \
        -isystem "$conda_prefix/include" -isystem "$zig_prefix/lib/zig/libcxx/include" \
        -idirafter "$zig_prefix/lib/zig/libc/include/any-macos-any"
    echo "The engine, the command, the games and the examples compile for macOS on Arm."
}
