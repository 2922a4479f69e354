# shellcheck shell=bash
# The API reference.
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
            print "This is made from the public headers. The manual is `docs/README.md`, in the source.\n"
            printf "| Module | Job |\n|---|---|\n%s*/\n", rows
        }' "$root/docs/architecture.md"
}

command_docs() {
    need docs
    rm -rf "$root/build/docs"
    mkdir -p "$root/build/docs-input"
    describe_modules >"$root/build/docs-input/modules.dox"
    (cd "$root" && doxygen tools/dev/reference/Doxyfile)
    echo "The API reference is in $root/build/docs/index.html"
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
            grep -q ">$name\b" "$root/build/docs/group__$module.html" || die 1 "the reference lacks $name, of $header"
        done < <(public_types_of "$header")
    done
    if grep -rl --include='*.html' 'detail::' "$root/build/docs"; then die 1 "those pages show a detail namespace"; fi
}
