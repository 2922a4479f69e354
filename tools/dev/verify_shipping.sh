# shellcheck shell=bash
# The slow checks of what users get: each way to the engine, and a game's archive in a player's hands.
: "${root:?}" "${roots:?}" "${jobs:?}"

# A script for `sh -c SCRIPT sh FOLDER [CMAKE FLAGS]`. It does what the starter's README says, and plays a little.
# shellcheck disable=SC2016
follow_readme='
    set -e
    cd "$1"
    shift
    cmake -B build -G Ninja "$@"
    cmake --build build --parallel '$jobs'
    ctest --test-dir build --output-on-failure --no-tests=error
    cmake --build build --target package
    program=$(echo build/*.pak)
    "${program%.pak}" --headless --monkey --frames 60'

# play_archive ARCHIVE FOLDER plays it where there is only SDL, headless and in a window. The program in FOLDER, which it
# was made from, must give the same frames. That takes a replay, since a window adds input of its own.
play_archive() (
    need roots
    [[ -d $roots/player ]] || make_root player libsdl2-2.0-0
    home="/tmp/a player's café"
    work=$(mktemp -d)
    mkfifo "$work/display"
    Xvfb -displayfd 3 -nolisten tcp 3>"$work/display" 2>/dev/null &
    server=$!
    trap 'kill "$server"; rm -rf "$work"; as_root rm -rf "$roots/player$home"' EXIT
    read -r display <"$work/display"

    as_root install -d -m 1777 "$roots/player$home"
    as_root tar -xzf "$1" -C "$roots/player$home"
    pack=$(tar -tzf "$1" | grep '\.pak$')
    play=(in_root player nobody "HOME=$home" "DISPLAY=:$display" "$home/${pack%.pak}" --monkey --frames 300)
    "${play[@]}" --headless --record "$home/headless.replay" --hashes "$home/headless"
    "${play[@]}" --record "$home/window.replay" --hashes "$home/window"
    for run in "$roots/player$home"/{headless,window}; do
        "$2/$(basename "$pack" .pak)" --headless --replay "$run.replay" --hashes "$work/hashes"
        [[ $(wc -l <"$run") -eq 300 ]] || die 1 "${1##*/} did not play 300 ticks"
        cmp "$work/hashes" "$run"
    done
    echo "${1##*/} gives the same 300 frames with only SDL installed, headless and in a window."
)

verify_tarball() (
    package_engine linux
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    mkdir "$folder/moved é"
    tar -xzf "$(package_path linux)" -C "$folder/moved é" --strip-components 1
    game="$folder/Zoë's 星 Game"
    "$folder/moved é/bin/parlor" new "$game"
    sh -c "$follow_readme" sh "$game"
    grep -qF "parlor_DIR:PATH=$folder/moved é/" "$game/build/CMakeCache.txt"
    play_archive "$game"/build/packages/*.tar.gz "$game/build"

    # What `parlor new` wrote in the release 1.0.0 must build too.
    git -C "$root" archive b49311e starter | tar -x -C "$folder"
    sh -c "$follow_readme" sh "$folder/starter" "-DCMAKE_PREFIX_PATH=$folder/moved é"
)

# The root is made anew each time, so that only the package's own dependencies are in it.
verify_deb() {
    local game=$roots/builder/tmp/test
    package_engine linux
    need roots
    make_root builder "$(deb_path)"
    in_root builder nobody parlor new /tmp/test
    in_root builder nobody sh -c "$follow_readme" sh /tmp/test
    play_archive "$game"/build/packages/*.tar.gz "$game/build"
    remove_root builder
}

# A copy of the starter gets the last commit with FetchContent.
verify_fetch() (
    need engine git
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    git -C "$root" archive HEAD starter | tar -x -C "$folder"
    sh -c "$follow_readme" sh "$folder/starter" "-DPARLOR_GIT_URL=file://$root"
    play_archive "$folder"/starter/build/packages/*.tar.gz "$folder/starter/build"
)

# A clone of the last commit, in a root that has only git: ./dev must install all the rest. The root gets a copy of the
# compiler's cache, which hides no missing package, since a hit needs the same compiler and headers.
verify_clone() {
    local home=$roots/newcomer/tmp cache dev=(in_root newcomer root "PARLOR_WERROR=${PARLOR_WERROR:-OFF}" /tmp/parlor/dev)
    need roots git
    make_root newcomer git
    git -C "$root" bundle create --quiet - HEAD | as_root tee "$home/parlor.bundle" >/dev/null
    in_root newcomer root git -c advice.detachedHead=false clone --quiet /tmp/parlor.bundle /tmp/parlor
    if cache=$(ccache --get-config cache_dir 2>/dev/null) && [[ -d $cache ]]; then
        as_root mkdir "$home/.cache"
        as_root cp -r --reflink=auto "$cache" "$home/.cache/ccache"
    fi
    "${dev[@]}" play
    [[ -s $home/parlor/build/lantern.png ]] || die 1 "./dev play saved no picture"
    "${dev[@]}" test
    keep_downloads newcomer
    remove_root newcomer
}

verify_archive() {
    local archive built=$root/build/linux
    archive=$built/packages/lantern-$(engine_version)-linux-$(uname -m).tar.gz
    package_game lantern
    ! tar -tzf "$archive" | grep '/lib/.*\.so' || die 1 "the archive should need no shared library of its own"
    play_archive "$archive" "$built/bin"
}

# build_on_sdk web|windows PROJECT WORK builds a new project against that package, with no cache and no apt to help it.
build_on_sdk() {
    local start
    package_engine "$1"
    mkdir "$3/sdk é" "$3/no-apt"
    (cd "$3/sdk é" && LC_ALL=C.UTF-8 cmake -E tar xf "$(package_path "$1")")
    ln -s "$(command -v false)" "$3/no-apt/apt-config"
    start=$SECONDS
    (cd "$2" && export PATH=$3/no-apt:$PATH && cmake --preset "$1" "-Dparlor_ROOT=$(echo "$3/sdk é"/*)" &&
        cmake --build --preset "$1" --parallel "$jobs")
    [[ ! -d $2/build/$1/_deps ]] || die 1 "the project compiled the engine, and did not use the SDK"
    echo "Against the SDK for $1, a new project builds in $((SECONDS - start)) s."
}
