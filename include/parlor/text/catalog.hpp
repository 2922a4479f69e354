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

/// One language's translations, from a gettext .po or .mo file. It is a value whose copies share their data.
///
/// A text has placeholders in braces, as in "Hello, {name}", and `{{` and `}}` for literal braces. Translating throws
/// if the source text names an argument that is not given. A translation that does so is skipped, like a missing or
/// fuzzy one, and the source text is used.
class Catalog {
public:
    /// Makes an empty catalogue, which translates every text to itself.
    Catalog() = default;
    /// Parses the bytes of a .po or .mo file. Throws if they are invalid, with a message that starts with `name` and,
    /// for a .po file, the line.
    static Catalog parse(std::string_view bytes, std::string_view name = "catalog");

    /// Returns whether there is a finished translation of that text, in that context.
    bool has(std::string_view text, std::string_view context = {}) const;

    /// Returns the translation of a text, with its placeholders filled in.
    std::string tr(std::string_view text, const TextArguments& arguments = {}) const {
        return trc({}, text, arguments);
    }
    /// Returns the translated plural form for `count`, which is also the argument {count}. Without a translation, it
    /// uses `one` for 1 and -1, and `many` otherwise.
    std::string trn(std::string_view one, std::string_view many, std::int64_t count,
                    const TextArguments& arguments = {}) const {
        return trnc({}, one, many, count, arguments);
    }

    /// Returns the translation of a text in a context, which tells apart texts that are spelled alike.
    std::string trc(std::string_view context, std::string_view text, const TextArguments& arguments = {}) const;
    /// Returns the translated plural form for `count`, in a context that tells apart texts that are spelled alike.
    std::string trnc(std::string_view context, std::string_view one, std::string_view many, std::int64_t count,
                     const TextArguments& arguments = {}) const;

private:
    detail::SharedData<const detail::PoFile> file_;
};

}  // namespace parlor
