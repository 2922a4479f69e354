#include "scene/name_index.hpp"

#include "scene/node.hpp"

namespace parlor::detail {

void NameIndex::add(std::string_view text, Node& node) {
    if (!text.empty()) groups_[std::string(text)][node.serial] = &node;
}

void NameIndex::remove(std::string_view text, const Node& node) {
    const auto group = groups_.find(text);
    if (group == groups_.end()) return;
    group->second.erase(node.serial);
    if (group->second.empty()) groups_.erase(group);
}

Node* NameIndex::next(std::string_view text, std::uint64_t after) const {
    const auto group = groups_.find(text);
    if (group == groups_.end()) return nullptr;
    const auto found = group->second.upper_bound(after);
    return found != group->second.end() ? found->second : nullptr;
}

int NameIndex::count(std::string_view text) const {
    const auto group = groups_.find(text);
    return group != groups_.end() ? static_cast<int>(group->second.size()) : 0;
}

}  // namespace parlor::detail
