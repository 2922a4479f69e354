#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "parlor/core/shared_data.hpp"
#include "parlor/text/text_argument.hpp"

namespace parlor {

namespace detail {
struct PoFile;
}

/// One language's translations, from a gettext .po or .mo file: a value whose copies share their data.
///
/// Text has arguments in braces, as in "Hello, {name}", and `{{` and `}}` for braces themselves. It throws if the
/// source text names one that is not given. A translation that does so is passed over, as one that is missing or fuzzy
/// is.
class Catalog {
public:
    /// It gives the source text.
    Catalog() = default;
    /// Reads a .po or .mo file's bytes. Errors start with `name` and, for a .po file, the line.
    static Catalog parse(std::string_view bytes, std::string_view name = "catalog");

    /// Whether it has a finished translation of that text, in that context.
    bool has(std::string_view text, std::string_view context = {}) const;

    std::string tr(std::string_view text, const TextArguments& arguments = {}) const {
        return trc({}, text, arguments);
    }
    /// Chooses a form by `count`, which is also the argument {count}. The source text is `one` for 1 and -1 alone.
    std::string trn(std::string_view one, std::string_view many, std::int64_t count,
                    const TextArguments& arguments = {}) const {
        return trnc({}, one, many, count, arguments);
    }

    // The same with a context, which tells apart texts that are spelled alike.

    std::string trc(std::string_view context, std::string_view text, const TextArguments& arguments = {}) const;
    std::string trnc(std::string_view context, std::string_view one, std::string_view many, std::int64_t count,
                     const TextArguments& arguments = {}) const;

private:
    detail::SharedData<const detail::PoFile> file_;
};

}  // namespace parlor
