# shellcheck shell=bash
# Minimal Debian systems in build/roots, to prove that a package, or ./dev, needs no more than it says.
: "${root:?}"

roots=$root/build/roots

as_root() {
    if [[ $EUID -eq 0 ]]; then "$@"; else sudo --preserve-env=http_proxy,https_proxy "$@"; fi
}

# Prints this machine's Debian sources, as lines of a sources.list.
debian_sources() {
    # shellcheck disable=SC2016 # These fields are apt's.
    apt-get indextargets --format 'deb $(REPO_URI) $(CODENAME) main' 'Origin: Debian' 'Component: main' \
        'Identifier: Packages' | sort -u
}

# in_root NAME USER COMMAND... has mounts and processes of its own, which end with it. The loader needs /proc.
in_root() {
    as_root unshare --mount --pid --fork --kill-child "--mount-proc=$roots/$1/proc" chroot "--userspec=$2" \
        "$roots/$1" env -i PATH=/usr/sbin:/usr/bin HOME=/tmp ${http_proxy:+"http_proxy=$http_proxy"} \
        ${https_proxy:+"https_proxy=$https_proxy"} "${@:3}"
}

remove_root() {
    as_root rm -rf --one-file-system "${roots:?}/$1"
}

# Makes the root `base`, unless it is there: Debian's essential packages and apt.
need_base_root() {
    [[ ! -d $roots/base ]] || return 0
    local release mirror
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    [[ -n $(debian_sources) ]] || as_root apt-get -qq update || true
    mirror=$(debian_sources | awk -v release="$release" '$3 == release && !found++ { print $2 }')
    [[ -n $mirror ]] || die 1 "apt has no Debian source for \"$release\"; this check needs a Debian machine"
    echo "dev: making a minimal Debian $release in $roots" >&2
    mkdir -p "$roots/downloads"
    remove_root draft
    as_root debootstrap --variant=minbase "--cache-dir=$roots/downloads" "$release" "$roots/draft" "$mirror" \
        >"$roots/log" 2>&1 || die 1 "debootstrap failed:"$'\n'"$(tail "$roots/log")"
    as_root mv "$roots/draft" "$roots/base"
}

# share_network NAME lets the root reach packages as this machine does: by its names, sources, proxies and certificates.
share_network() {
    local tree=$roots/$1 certificates=/usr/local/share/ca-certificates
    as_root cp -L /etc/hosts /etc/resolv.conf "$tree/etc"
    debian_sources | as_root tee "$tree/etc/apt/sources.list" >/dev/null
    apt-config dump Acquire::http Acquire::https Acquire::Check-Date Acquire::Check-Valid-Until |
        as_root tee "$tree/etc/apt/apt.conf.d/50host" >/dev/null
    if [[ -d $certificates ]]; then as_root cp -rL --parents "$certificates" "$tree"; fi
}

# keep_downloads NAME saves the next root from fetching the packages that this one did.
keep_downloads() {
    as_root find "$roots/$1/var/cache/apt/archives" -maxdepth 1 -name '*.deb' -exec cp -ln -t "$roots/downloads" {} +
}

# make_root NAME PACKAGE makes it anew: the base, and that package or .deb file with only what it depends on.
make_root() {
    local draft=$roots/draft package=$2
    need_base_root
    remove_root "$1"
    remove_root draft
    as_root cp -a "$roots/base" "$draft"
    share_network draft
    echo force-unsafe-io | as_root tee "$draft/etc/dpkg/dpkg.cfg.d/no-sync" >/dev/null
    if [[ $package == *.deb ]]; then
        as_root cp "$package" "$draft/tmp"
        package=/tmp/${package##*/}
    fi
    as_root cp -alf "$roots/downloads/." "$draft/var/cache/apt/archives"
    echo "dev: installing ${package##*/} in $roots/$1" >&2
    {
        in_root draft root apt-get update &&
            in_root draft root DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$package"
    } >"$roots/log" 2>&1 || die 1 "apt failed:"$'\n'"$(tail "$roots/log")"
    keep_downloads draft
    as_root mv "$draft" "$roots/$1"
}
