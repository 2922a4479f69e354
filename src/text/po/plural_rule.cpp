#include "text/po/plural_rule.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

#include "core/fail.hpp"
#include "core/log.hpp"

namespace parlor::detail {
namespace {

/// The longest rules in use have about 400 characters. This also bounds the depth of an expression.
constexpr std::size_t longest_rule = 1024;
/// Rules repeat every hundred or thousand, so one that is wrong shows it by this count.
constexpr std::uint64_t counts_tried = 1200;

/// C's, from the loosest. In each row the longer spellings come first.
constexpr std::array<std::array<std::string_view, 4>, 6> operators{
    {{"||"}, {"&&"}, {"==", "!="}, {"<=", ">=", "<", ">"}, {"+", "-"}, {"*", "/", "%"}}};

}  // namespace

class PluralRule::Parser {
public:
    Parser(std::string_view text, std::vector<Term>& terms) : rest_(text), terms_(terms) {}

    bool take(std::string_view word) {
        if (word.empty() || !rest_.starts_with(word)) return false;
        rest_.remove_prefix(word.size());
        return true;
    }

    void expect(std::string_view word) {
        if (!take(word)) refuse(fmt::format("\"{}\"", word));
    }

    void expect_end() {
        while (take(";")) continue;
        if (!rest_.empty()) refuse("its end");
    }

    std::uint64_t number() {
        std::uint64_t value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc()) refuse("a number");
        rest_.remove_prefix(end - rest_.data());
        return value;
    }

    std::size_t expression() {
        const std::size_t condition = binary(0);
        if (!take("?")) return condition;
        const std::size_t left = expression();
        expect(":");
        const std::size_t right = expression();
        return add({"?", 0, left, right, condition});
    }

private:
    std::size_t binary(std::size_t level) {
        if (level == operators.size()) return operand();
        for (std::size_t left = binary(level + 1);;) {
            const auto found =
                std::ranges::find_if(operators[level], [this](std::string_view word) { return take(word); });
            if (found == operators[level].end()) return left;
            const std::size_t right = binary(level + 1);
            left = add({*found, 0, left, right});
        }
    }

    std::size_t operand() {
        if (take("n")) return add({"n"});
        if (take("!")) return add({"!", 0, operand()});
        if (!take("(")) return add({"number", number()});
        const std::size_t inside = expression();
        expect(")");
        return inside;
    }

    std::size_t add(const Term& term) {
        terms_.push_back(term);
        return terms_.size() - 1;
    }

    [[noreturn]] void refuse(std::string_view wanted) const {
        fail("Plural-Forms needs {} where it has {}", wanted, rest_.empty() ? "ended" : '"' + printable(rest_) + '"');
    }

    std::string_view rest_;
    std::vector<Term>& terms_;
};

PluralRule::PluralRule(std::string_view header) {
    std::string packed(header);
    std::erase_if(packed, [](char c) { return c == ' ' || c == '\t'; });
    if (packed.size() > longest_rule) fail("Plural-Forms is longer than {} characters", longest_rule);
    Parser parser(packed, terms_);
    parser.expect("nplurals=");
    const std::uint64_t forms = parser.number();
    if (forms < 1 || forms > max_forms) fail("Plural-Forms has nplurals={}; it must be from 1 to {}", forms, max_forms);
    forms_ = static_cast<int>(forms);
    parser.expect(";plural=");
    parser.expression();
    parser.expect_end();
    for (std::uint64_t count = 0; count < counts_tried; ++count) {
        const std::uint64_t form = value_of(terms_.size() - 1, count);
        if (form >= forms) fail("Plural-Forms gives form {} for a count of {}, but nplurals={}", form, count, forms);
        given_ |= 1u << form;
    }
}

int PluralRule::form_of(std::uint64_t count) const {
    return static_cast<int>(std::min<std::uint64_t>(value_of(terms_.size() - 1, count), forms_ - 1));
}

std::uint64_t PluralRule::value_of(std::size_t index, std::uint64_t count) const {
    const auto& [kind, number, left, right, condition] = terms_[index];
    if (kind == "n") return count;
    if (kind == "number") return number;
    if (kind == "?") return value_of(value_of(condition, count) != 0 ? left : right, count);
    const std::uint64_t a = value_of(left, count);
    if (kind == "!") return a == 0;
    const std::uint64_t b = value_of(right, count);
    if (kind == "%") return b == 0 ? 0 : a % b;
    if (kind == "/") return b == 0 ? 0 : a / b;
    if (kind == "*") return a * b;
    if (kind == "+") return a + b;
    if (kind == "-") return a - b;
    if (kind == "||") return a != 0 || b != 0;
    if (kind == "&&") return a != 0 && b != 0;
    if (kind == "!=") return a != b;
    return (a < b && kind.starts_with('<')) || (a > b && kind.starts_with('>')) || (a == b && kind.ends_with('='));
}

}  // namespace parlor::detail
