# shellcheck shell=bash
# The engine's packages.
: "${root:?}"

engine_version() {
    sed -nE 's/^project\(parlor VERSION ([0-9.]+) .*/\1/p' "$root/CMakeLists.txt"
}

# package_path linux|web|windows
package_path() {
    local stem
    stem=$root/build/packages/parlor-$(engine_version)
    case $1 in
    linux) echo "$stem-linux-$(uname -m).tar.gz" ;;
    web) echo "$stem-web.tar.gz" ;;
    windows) echo "$stem-windows-x86_64.zip" ;;
    esac
}

deb_path() { echo "$root/build/packages/parlor_$(engine_version)_$(dpkg --print-architecture).deb"; }

# install_engine PRESET PREFIX
install_engine() {
    cmake --install "$root/build/$1" --prefix "$2" >/dev/null
}

# make_archive PRESET WORK
make_archive() {
    local path name
    path=$(package_path "$1")
    name=$(basename "${path%.zip}" .tar.gz)
    install_engine "$1" "$2/$name"
    sed -e "s/@VERSION@/$(engine_version)/" -e "s/@PACKAGES@/$(packages_for game)/" \
        -e "s|@SYSTEM@|$(sed -n 's/^PRETTY_NAME=//p' /etc/os-release | tr -d '"')|" \
        "$root/tools/dev/readmes/$1.txt" >"$2/$name/README.txt"
    if [[ $path == *.zip ]]; then
        (cd "$2" && LC_ALL=C.UTF-8 cmake -E tar cf archive --format=zip "$name")
    else
        tar -C "$2" --sort=name --owner=0 --group=0 --numeric-owner -czf "$2/archive" "$name"
    fi
    mv "$2/archive" "$path"
    echo "Made $path"
}

# make_deb WORK
make_deb() {
    local tree=$1/debian/parlor libraries
    install_engine linux "$tree/usr"
    mv "$tree/usr/share/doc/parlor/"{LICENSE,copyright}
    ln -s copyright "$tree/usr/share/doc/parlor/LICENSE"
    mkdir "$tree/DEBIAN"
    # dpkg-shlibdeps insists on a source package's layout.
    touch "$1/debian/control"
    libraries=$(cd "$1" && dpkg-shlibdeps -O debian/parlor/usr/bin/parlor)
    cat >"$tree/DEBIAN/control" <<TEXT
Package: parlor
Version: $(engine_version)
Architecture: $(dpkg --print-architecture)
Maintainer: The Parlor authors
Section: libdevel
Priority: optional
Installed-Size: $(du -sk "$tree/usr" | cut -f 1)
Depends: $(packages_for game | sed -e 's/ /, /g' -e 's/g++/& (>= 4:12)/' -e 's/cmake/& (>= 3.25)/'), ${libraries#*=}
Description: C++20 engine for 2D and pseudo-3D games
 The libraries, headers, CMake package and manual of Parlor, and the parlor
 command. "parlor new DIR" starts a game.
TEXT
    (cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
    dpkg-deb --root-owner-group --build "$tree" "$1/engine.deb" >/dev/null
    mv "$1/engine.deb" "$(deb_path)"
    echo "Made $(deb_path)"
}

# package_engine linux|web|windows
package_engine() (
    configure_shipping "$1"
    if [[ $1 == web ]]; then build web engine; else build "$1" parlor_command; fi
    umask 022
    mkdir -p "$root/build/packages"
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    make_archive "$1" "$work"
    [[ $1 != linux ]] || make_deb "$work"
)

# package_game NAME
package_game() {
    grep -qsw parlor_add_game "$root/games/$1/CMakeLists.txt" ||
        die 2 "there is no game \"$1\" that is made with parlor_add_game"
    configure_shipping linux
    build linux "$1_package"
}

command_package() {
    local system
    case ${1:-} in
    "") for system in linux web windows; do package_engine "$system"; done ;;
    linux | web | windows) package_engine "$1" ;;
    *) package_game "$1" ;;
    esac
}
