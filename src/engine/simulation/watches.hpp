#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>

#include "engine/simulation/checksum.hpp"
#include "parlor/core/watched_value.hpp"

namespace parlor::detail {

/// A replay plays on past a call of `ctx.quit()`, as the monkey does, and checks this watch instead.
inline constexpr std::string_view quit_watch = "the tick of the last ctx.quit()";
inline constexpr std::string_view random_watch = "the random state";

/// The latest value of each thing that replays check.
class Watches {
public:
    using Number = std::variant<std::int64_t, float, double, Vec2>;

    void set(std::string_view name, const Number& number) { entry(name).number = number; }
    void set(std::string_view name, std::string_view text);
    void set(std::string_view name, const WatchedValue& value);

    std::size_t size() const { return values_.size(); }
    /// Visits the watches in the order of their names, with each value as text that is the same on every platform.
    void each(FunctionRef<void(std::string_view name, std::string_view text)> visit) const;
    /// Adds the names and the values to a checksum.
    void add_to(ValueHasher& hasher) const;

private:
    struct Value {
        std::optional<Number> number;
        std::string text;  ///< The value, unless that is a number.
    };

    Value& entry(std::string_view name);

    std::map<std::string, Value, std::less<>> values_;
};

}  // namespace parlor::detail
