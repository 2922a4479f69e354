#pragma once

#include <map>
#include <optional>

#include "engine/checksum.hpp"
#include "engine/replay/entries.hpp"

namespace parlor::replay {

/// The latest value of each thing that replays check.
class Watches {
public:
    using Number = std::variant<std::int64_t, float, double, Vec2>;

    void set(std::string_view name, const Number& number) { entry(name).number = number; }
    void set(std::string_view name, std::string_view text);

    /// Puts the values in `check` as text, by name, reusing its memory. Returns about how many of its bytes are new.
    std::size_t describe(Check& check);
    /// Adds the names and the values to a checksum.
    void add_to(ValueHasher& hasher) const;

private:
    struct Value {
        std::optional<Number> number;  ///< Made into text only for a check.
        std::string text;
    };

    Value& entry(std::string_view name);

    std::map<std::string, Value, std::less<>> values_;
};

/// What a digest holds in place of these values.
std::string digest_of(const Check& check);

}  // namespace parlor::replay
