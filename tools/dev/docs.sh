# shellcheck shell=bash
# The manual as a site: the guides, the API reference, and the examples as web builds.
: "${root:?}"

# Prints Doxygen's front page and a group for each module, from the table in docs/architecture.md.
describe_modules() {
    awk -F ' *[|] *' '
        /^## / { is_in_table = $0 == "## Modules" }
        is_in_table && $2 ~ /^`/ {
            gsub(/`/, "", $2)
            printf "/** @defgroup %s %s\n@brief %s%s.\n\n", $2, $2, toupper(substr($3, 1, 1)), substr($3, 2)
            printf "`#include <parlor/%s.hpp>` */\n", $2
            rows = rows "| @ref " $2 " | " $3 " |\n"
        }
        END {
            print "/** @mainpage API reference"
            print "This reference is made from the public headers. <a href=\"../index.html\">The manual</a> has the guides,"
            print "and a search that covers these pages too.\n"
            printf "| Module | Job |\n|---|---|\n%s*/\n", rows
        }' "$root/docs/architecture.md"
}

# Builds every game and example that a browser can run, and links to each from the given folder.
gather_web_builds() {
    local name program names=() targets=()
    for name in $(basename -a -s .cpp "$root"/games/*/ "$root"/examples/*.cpp); do
        # These need X11, a second window, a port to listen on, or the system's fonts.
        [[ $name =~ ^(embed|windows|phones|quiz|text)$ ]] || names+=("$name")
    done
    for name in "${names[@]}"; do
        program=$(program_of "$name")
        targets+=("${program}_package")
        ln -s "$root/build/web/$program" "$1/$name"
    done
    configure_shipping web
    build web "${targets[@]}"
}

command_docs() {
    local input=$root/build/docs-input
    need docs
    if [[ ${1:-} == serve ]]; then
        [[ -f $root/build/docs/index.html ]] || command_docs "${@:2}"
        exec python3 -m http.server --bind 127.0.0.1 --directory "$root/build/docs"
    fi
    [[ $# -eq 0 || $* == --no-examples ]] || die 2 "docs takes serve or --no-examples, and not \"$*\""
    rm -rf "$input"
    mkdir -p "$input/play"
    [[ $# -gt 0 ]] || gather_web_builds "$input/play"
    describe_modules >"$input/modules.dox"
    (cd "$root" && doxygen tools/dev/reference/Doxyfile)
    PYTHONDONTWRITEBYTECODE=1 mkdocs build --config-file "$root/tools/dev/site/mkdocs.yml" &>"$input/log" || die 1 "$(<"$input/log")"
    echo "The site is in $root/build/docs. To read it, run: ./dev docs serve"
}

public_types_of() {
    sed -zE 's/namespace (detail|audio) \{\n[^\n]*\n\}\n//g' "$1" |
        sed -nE '/^namespace .*(detail|audio) \{/,/^\}  \/\/ namespace/d; s/^(class|struct|enum class) (\[\[\w+\]\] )?([A-Z]\w*).* \{.*/\3/p'
}

# Doxygen is silent about what the filter loses, or lets through.
verify_docs() {
    local header module name
    command_docs
    for header in "$root"/include/parlor/*/*.hpp; do
        module=$(basename "$(dirname "$header")")
        while read -r name; do
            grep -q ">$name\b" "$root/build/docs/reference/group__$module.html" || die 1 "the reference lacks $name, of $header"
        done < <(public_types_of "$header")
    done
    if grep -rl --include='*.html' 'detail::' "$root/build/docs/reference"; then die 1 "those pages show a detail namespace"; fi
    need tests
    need_node_modules
    node --test --test-reporter=spec --test-timeout=900000 "$root/tests/site/site.test.js"
}
