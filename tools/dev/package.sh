# shellcheck shell=bash
# The engine's packages.
: "${root:?}"

engine_version() {
    sed -nE 's/^project\(parlor VERSION ([0-9.]+) .*/\1/p' "$root/CMakeLists.txt"
}

tarball_path() { echo "$root/build/packages/parlor-$(engine_version)-linux-$(uname -m).tar.gz"; }
deb_path() { echo "$root/build/packages/parlor_$(engine_version)_$(dpkg --print-architecture).deb"; }

# install_engine PREFIX
install_engine() {
    cmake --install "$root/build/release" --prefix "$1" --strip >/dev/null
}

# make_tarball WORK
make_tarball() {
    local name
    name=$(basename "$(tarball_path)" .tar.gz)
    install_engine "$1/$name"
    cat >"$1/$name/README.txt" <<TEXT
Parlor $(engine_version), built on $(sed -n 's/^PRETTY_NAME=//p' /etc/os-release | tr -d '"'). This folder can be moved anywhere.
It needs a compiler and that system's libraries:

$(packages_for game | fold -s -w 96 | sed -e '1s/^/    sudo apt-get install \\\n/' | sed -e '2,$s/^/        /' -e '2,${$!s/$/\\/}')

Then start a game, and follow its README.md:

    bin/parlor new ~/my-game

The manual starts at share/doc/parlor/README.md.
TEXT
    tar -C "$1" --sort=name --owner=0 --group=0 --numeric-owner -czf "$1/engine.tar.gz" "$name"
    mv "$1/engine.tar.gz" "$(tarball_path)"
}

# make_deb WORK
make_deb() {
    local tree=$1/debian/parlor libraries
    install_engine "$tree/usr"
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
}

# package_game NAME
package_game() {
    grep -qsw parlor_add_game "$root/games/$1/CMakeLists.txt" ||
        die 2 "there is no game \"$1\" that is made with parlor_add_game"
    need engine
    configure release
    build release "$1_package"
}

command_package() (
    if [[ $# -gt 0 ]]; then
        package_game "$1"
        return
    fi
    need engine package
    configure release
    build release parlor_command
    umask 022
    mkdir -p "$root/build/packages"
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    make_tarball "$work"
    echo "Made $(tarball_path)"
    if command -v dpkg-deb >/dev/null; then
        make_deb "$work"
        echo "Made $(deb_path)"
    else
        echo "There is no dpkg-deb here, so no .deb was made."
    fi
)
