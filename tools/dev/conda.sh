# shellcheck shell=bash
# The conda-forge environment that takes the place of Debian's packages on other systems.
: "${root:?}" "${cache:?}"

conda_prefix=$cache/conda

# Prints the first of the conda programs that this system has.
conda_program() {
    command -v micromamba || command -v mamba || command -v conda
}

# Makes the environment of environment.yml, unless it is up to date.
need_conda_environment() {
    local program stamp=$conda_prefix/installed.yml
    cmp -s "$root/environment.yml" "$stamp" && return
    program=$(conda_program) || die 1 "this needs micromamba or conda on the PATH"
    echo "dev: installing the packages of environment.yml into $conda_prefix" >&2
    rm -rf "$conda_prefix"
    "$program" env create --yes --quiet --prefix "$conda_prefix" --file "$root/environment.yml" >&2 ||
        die 1 "${program##*/} could not install the packages of environment.yml"
    cp "$root/environment.yml" "$stamp"
}

# in_conda COMMAND... runs it in that environment, where ./dev builds into build/conda.
in_conda() {
    local run
    need_conda_environment
    run=("$(conda_program)" run --prefix "$conda_prefix")
    # Those two would hold back the output until the end.
    [[ ${run[0]##*/} == micromamba* ]] || run+=(--no-capture-output)
    PARLOR_IN_CONDA=1 "${run[@]}" "$@"
}

# use_conda_without_apt ARGUMENT... runs ./dev anew in the environment, and exits, if this system has conda but no apt.
use_conda_without_apt() {
    if has_apt || [[ ${native:?} == conda ]]; then return; fi
    if conda_program >/dev/null; then
        in_conda bash "$root/dev" "$@"
        exit
    fi
    echo "dev: there is neither apt nor conda here. Install micromamba or conda, and ./dev gets the rest by itself." \
        "Or install these yourself: $(sed -n '/^dependencies:/,$s/^  - //p' "$root/environment.yml" | xargs)" >&2
}

# The tests must pass with the environment's compiler and libraries, and the build must have read none of the system's.
verify_conda() {
    local strays
    in_conda bash "$root/dev" play lantern --headless --frames 60
    in_conda bash "$root/dev" test
    strays=$({
        "$conda_prefix/bin/ninja" -C "$root/build/conda" -t deps | grep -E '^ +/usr/'
        ldd "$root/build/conda/bin/"{lantern,parlor} | grep -E '=> /(usr/)?lib' |
            grep -vE 'lib(c|dl|m|pthread|resolv|rt|util)\.so'
    } | sort -u | head) || true
    [[ -z $strays ]] || die 1 "the conda build used files of the system:"$'\n'"$strays"
}
