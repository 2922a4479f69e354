#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace parlor {

/// The value for one placeholder of a translated text, such as `{"gold", 12}` or `{"hero", name}`. Braces inside the
/// value are not expanded.
struct TextArgument {
    TextArgument() = default;
    TextArgument(std::string_view key, std::string_view text);
    template <typename Whole>
        requires std::is_integral_v<Whole>
    TextArgument(std::string_view key, Whole number) : name(key), value(std::to_string(number)) {}

    std::string_view name;
    std::string value;
};

/// The values for a text's placeholders. Give them in braces, as `{{"gold", 12}, {"hero", name}}`, or with `add`.
class TextArguments {
public:
    TextArguments() = default;
    TextArguments(std::initializer_list<TextArgument> arguments);

    void add(const TextArgument& argument);
    /// Returns the first argument of that name, or null if there is none.
    const TextArgument* find(std::string_view name) const;

private:
    std::vector<TextArgument> arguments_;
};

}  // namespace parlor
