# shellcheck shell=bash
# The system packages that each job needs, by their Debian 12 names.

packages_for() {
    case $1 in
    # What it takes to build a game on the installed engine, which has the other libraries. The .deb depends on these.
    game) echo clang-19 lld-19 g++ cmake make ninja-build libmpg123-dev libsdl2-dev nlohmann-json3-dev ;;
    engine)
        echo "$(packages_for game)" ccache fonts-dejavu-core libboost1.81-dev libcli11-dev libfast-float-dev \
            libflac-dev libfmt-dev libfreetype-dev libgif-dev libharfbuzz-dev libhwy-dev libicu-dev \
            libjpeg62-turbo-dev libopenmpt-dev libopusfile-dev libpng-dev libpugixml-dev libqrcodegencpp-dev \
            libssl-dev libutf8proc-dev libutfcpp-dev libvorbis-dev libwebp-dev libx11-dev libxxhash-dev libzip-dev libzstd-dev \
            zlib1g-dev
        ;;
    # What it takes to build the libraries from source, and the table of the scalable font.
    cross) echo ccache cmake dpkg-dev fonts-dejavu-core g++ libharfbuzz-dev make nasm ninja-build ;;
    linux) packages_for engine ;;
    web) echo python3 ;;
    windows) echo clang-19 lld-19 g++-mingw-w64-x86-64-posix ;;
    wine) echo netpbm wine wine64 xdotool xvfb "$(packages_for opengl)" ;;
    browsers) echo firefox-esr webkit2gtk-driver xvfb ;;
    arm) echo g++-aarch64-linux-gnu qemu-user ;;
    roots) echo debootstrap xvfb ;;
    fonts) echo fonts-dejavu-core fonts-wqy-microhei ;;
    opengl) echo libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libgles2 libglx-mesa0 ;;
    tests)
        echo "$(packages_for fonts)" chromium libcairo2-dev libgtest-dev libgmock-dev librapidcheck-dev libsndfile1-dev \
            nginx openbox openssl x11-utils x11-xkb-utils xdotool xvfb zbar-tools "$(packages_for opengl)"
        ;;
    # Debian's packages would clash with a Node.js from elsewhere.
    node) command -v npm >/dev/null || echo nodejs npm ;;
    docs) echo doxygen mkdocs mkdocs-material python3-pygments python3-pymdownx ;;
    pictures) echo gifsicle netpbm xdotool xvfb ;;
    bench)
        echo libbox2d-dev libcairo2-dev libpixman-1-dev libsdl2-image-dev libsdl2-ttf-dev libsndfile1-dev \
            "$(packages_for opengl)"
        ;;
    # The programs that the benchmark runs.
    bench_programs) echo tiled time xvfb zip ;;
    # What release 1.0.0 needs, and the engine does not.
    first_release) echo git libfribidi-dev libgles-dev libspng-dev libstb-dev libtinygltf-dev libtinyobjloader-dev pkgconf ;;
    lint) echo clang-19 clang-format-19 clang-tidy-19 flake8 git jq mypy shellcheck ;;
    sanitizers) echo libclang-rt-19-dev llvm-19 ;;
    git) echo git ;;
    corpus) echo python3-numpy python3-pil ;;
    esac
}

die() {
    echo "dev: $2" >&2
    exit "$1"
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Installs what is missing for the given jobs. Without apt, it lists all that they need.
need() {
    local job package wanted=() missing=()
    for job in "$@"; do
        # The conda environment has these.
        if [[ ${native:?} == conda && $job =~ ^(engine|node)$ ]]; then continue; fi
        read -ra wanted <<<"${wanted[*]:-} $(packages_for "$job")"
    done
    [[ ${#wanted[@]} -gt 0 ]] || return 0
    if ! has_apt; then
        echo "dev: there is no apt here. If this fails, install your system's equivalents of: ${wanted[*]}" >&2
        return
    fi

    for package in "${wanted[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    if [[ $EUID -ne 0 ]]; then
        command -v sudo >/dev/null || die 1 "there is no sudo here; as root, run: apt-get install ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi
    echo "dev: installing ${missing[*]}" >&2
    # One unreachable third-party source fails the update, but need not stop the install.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2 ||
        die 1 "apt could not install: ${missing[*]}"
}

# Installs what package-lock.json lists, unless that has been done.
need_node_modules() {
    local stamp=${root:?}/node_modules/installed.json
    cmp -s "$root/package-lock.json" "$stamp" && return
    need node
    echo "dev: installing the npm packages" >&2
    (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund >&2) || die 1 "npm could not install the packages"
    cp "$root/package-lock.json" "$stamp"
}
