#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace parlor::detail {

struct Node;

/// Finds nodes by a name or a tag, in spawn order. Empty text is never listed.
class NameIndex {
public:
    void add(std::string_view text, Node& node);
    void remove(std::string_view text, const Node& node);

    /// The first that was spawned after the one with that serial; null if there is none.
    Node* next(std::string_view text, std::uint64_t after = 0) const;
    int count(std::string_view text) const;

private:
    std::map<std::string, std::map<std::uint64_t, Node*>, std::less<>> groups_;
};

}  // namespace parlor::detail
