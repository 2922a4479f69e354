# shellcheck shell=bash
# The system packages that each job needs, by their Debian 12 names.

packages_for() {
    case $1 in
    # What it takes to build a game on an installed engine. The .deb depends on these.
    game)
        echo clang-19 g++ cmake make ninja-build pkgconf libfmt-dev libfreetype-dev libfribidi-dev libgif-dev \
            libharfbuzz-dev libhwy-dev libpugixml-dev libqrcodegencpp-dev libsdl2-dev libsndfile1-dev libspng-dev \
            libstb-dev libtinygltf-dev libtinyobjloader-dev libutf8proc-dev libxxhash-dev libzip-dev libzstd-dev \
            nlohmann-json3-dev zlib1g-dev
        ;;
    engine) echo "$(packages_for game)" ccache libboost1.81-dev libcli11-dev libgles-dev libx11-dev ;;
    package) echo dpkg-dev ;;
    cross) echo ccache cmake dpkg-dev ninja-build ;;
    web) echo python3 ;;
    windows) echo clang-19 lld-19 g++-mingw-w64-x86-64-posix ;;
    wine) echo netpbm wine wine64 xdotool xvfb "$(packages_for opengl)" ;;
    arm) echo g++-aarch64-linux-gnu qemu-user ;;
    roots) echo debootstrap xvfb ;;
    fonts) echo fonts-dejavu-core fonts-wqy-microhei ;;
    opengl) echo libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libgles2 libglx-mesa0 ;;
    tests)
        echo "$(packages_for fonts)" chromium libgtest-dev libgmock-dev librapidcheck-dev openbox x11-xkb-utils \
            xdotool xvfb zbar-tools "$(packages_for opengl)"
        ;;
    # Debian's packages would clash with a Node.js from elsewhere.
    node) command -v npm >/dev/null || echo nodejs npm ;;
    docs) echo doxygen ;;
    pictures) echo gifsicle netpbm xdotool xvfb ;;
    bench) echo libbox2d-dev libpixman-1-dev "$(packages_for opengl)" ;;
    lint) echo clang-19 clang-format-19 clang-tidy-19 git jq shellcheck ;;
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

# Installs what is missing for the given jobs. Without apt, it lists all that they need.
need() {
    local job package wanted=() missing=()
    for job in "$@"; do
        read -ra wanted <<<"${wanted[*]:-} $(packages_for "$job")"
    done
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "dev: there is no apt here. If the build fails, install your system's equivalents of: ${wanted[*]}" >&2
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
