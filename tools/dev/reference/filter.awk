# Shows a public header to Doxygen, line for line, so that the headers need no markup but `///`.

function end_section() {
    if (in_section) out[NR - 1] = out[NR - 1] " /** @} */"
    in_section = 0
}

# The number of the line above the `///` comment that ends just before this line.
function above_comment(line) {
    for (line = NR - 1; out[line] ~ /^\/\/\//; --line) continue
    return line
}

BEGIN {
    count = split(ARGV[1], parts, "/")
    module = parts[count - 1]
    open_group = " /** @addtogroup " module " */ /** @{ */"
    close_group = "/** @} */ "
}

# A header that only gathers others.
module == "parlor" { exit }

# What is not for games: the engine's own namespaces and calls, friends other than public functions, and forward declarations.
/^namespace .*(detail|audio) \{/ { hidden_from = NR }
hidden_from {
    # clang-format names the end of every namespace that has more than one line.
    if (/^\}  \/\/ namespace/ || ($0 == "}" && NR == hidden_from + 2)) hidden_from = 0
    next
}
/^ *\/\/ (clang-format|NOLINT|Friends)/ || /^ *\/\/ .*g\+\+ 12/ { next }
/^ *friend [^(]*;/ || /^ *(class|struct) [A-Za-z0-9]+;/ {
    if (out[NR - 1] ~ /^ *template </) out[NR - 1] = ""
    next
}
/^ *(friend|requires) detail::/ { next }
/ (identity|shown|protect_with)\(/ || / (Context|Saves)\([^)]*detail::/ {
    if (out[NR - 1] ~ /\/\/\//) out[NR - 1] = ""
    next
}

# Doxygen would link to a list of private nested types that it does not show.
/^    (class|struct|union) .*\{$/ && is_private { nested_from = NR }
nested_from {
    if (/^    \}/) nested_from = 0
    next
}

# The comment on `Actor::get` says in words which type `PartPointer` picks.
{ sub(/detail::PartPointer<T>/, "auto") }

# Markdown would make a dash of a flag's hyphens, and a quotation of code that holds an apostrophe.
/\/\/\// {
    gsub(/ --/, " \\--")
    if (/`[^` ]*'/ && !/`'/) gsub(/`/, "``")
}
{ out[NR] = $0 }

# What a namespace holds joins the group of its module. A comment on `parlor` itself is about one header, so it goes.
/^namespace parlor \{/ {
    for (i = above_comment() + 1; i < NR; ++i) out[i] = ""
    out[NR] = $0 open_group
}
/^namespace parlor::/ {
    out[above_comment()] = "namespace parlor {" open_group
    sub(/parlor::/, "")
    out[NR] = $0
    close_inner = "} "
}
/^namespace (net|remote|testing) \{/ { out[NR] = $0 open_group; close_inner_group = close_group }
/^\}  \/\/ namespace remote$/ { out[NR] = close_group "}" }
/^\}  \/\/ namespace parlor/ { out[NR] = (close_inner ? close_inner_group close_inner : "") close_group "}"; exit }

/^(class|struct) / { is_private = /^class/ }
/^(public|protected|private):/ || /^\};/ { end_section(); is_private = /^private/ }

# Among public members, a `//` comment that is about the next few is shown with the first of them.
/^    \/\/ (These|Each of these|The same|For these)/ && !is_private {
    remark = remark substr($0, 8) " "
    out[NR] = ""
    next
}
remark && NF {
    sub(/^ *(\/\/\/ )?/, "")
    out[NR] = out[NR] ~ /^ *\/\/\// ? "/// @brief " remark $0 : "/** @brief " remark "*/ " $0
    comment_line = NR
    remark = ""
    next
}

# Any other heads a section, whose title is its first sentence.
/^    \/\/ / && !is_private {
    text = substr($0, 8)
    if (heading_line == NR - 1) {
        sub(/ \*\/ \/\*\* @\{ \*\/$/, "", out[NR - 1])
    } else {
        end_section()
        stop = match(text, /[.:]( |$)/)
        title = substr(text, 1, stop - 1)
        gsub(/`/, "", title)
        text = "/** @name " title "\\ilinebr " toupper(substr(text, stop + 2, 1)) substr(text, stop + 3)
    }
    out[NR] = text " */ /** @{ */"
    in_section = 1
    heading_line = NR
}

# A comment's first paragraph is its brief, and so is shown whole in the list of members.
/^ *\/\/\/ / && comment_line != NR - 1 { sub(/\/\/\/ /, "/// @brief ", out[NR]) }
/^ *\/\/\/( |$)/ { comment_line = NR }

END { for (i = 1; i <= NR; ++i) print out[i] }
