#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace parlor::detail {

/// Which form a count takes in a language: a .po file's `Plural-Forms`.
class PluralRule {
public:
    static constexpr int max_forms = 16;

    /// As in English.
    PluralRule() : PluralRule("nplurals=2; plural=n != 1") {}
    /// Throws the cause alone.
    explicit PluralRule(std::string_view header);

    int forms() const { return forms_; }
    /// Below `forms()`.
    int form_of(std::uint64_t count) const;
    /// Whether any everyday count takes that form.
    bool gives(int form) const { return form < forms_ && (given_ >> form & 1) != 0; }

private:
    class Parser;

    /// An operator, `n` or a number. The last is the whole expression.
    struct Term {
        std::string_view kind;
        std::uint64_t number = 0;
        std::size_t left = 0;
        std::size_t right = 0;
        std::size_t condition = 0;
    };

    std::uint64_t value_of(std::size_t index, std::uint64_t count) const;

    int forms_ = 0;
    std::uint32_t given_ = 0;  ///< A bit for each form.
    std::vector<Term> terms_;
};

}  // namespace parlor::detail
