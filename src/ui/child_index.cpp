#include "ui/child_index.hpp"

#include <bit>
#include <functional>
#include <utility>

#include "ui/node.hpp"

namespace parlor::detail {

std::uint32_t& ChildIndex::bucket_of(const std::type_info& kind, std::string_view key) {
    return buckets_[(key.empty() ? kind.hash_code() : std::hash<std::string_view>()(key)) & (buckets_.size() - 1)];
}

void ChildIndex::catch_up(const Children& children) {
    for (std::size_t place = first_ + entries_.size(); place < children.size(); ++place) {
        entry_at_.push_back(static_cast<std::uint32_t>(entries_.size()));
        entries_.push_back({static_cast<std::uint32_t>(place)});
    }
}

void ChildIndex::open(Children& children, std::size_t first) {
    is_open_ = true;
    first_ = first;
    first_waiting_ = 0;
    entries_.clear();
    entry_at_.clear();
    catch_up(children);
    buckets_.assign(std::bit_ceil(entries_.size()), none);
    for (auto index = static_cast<std::uint32_t>(entries_.size()); index-- > 0;) {
        const UiNode& node = UiNode::of(*children[first + index]);
        if (node.kind != nullptr) entries_[index].next = std::exchange(bucket_of(*node.kind, node.key), index);
    }
}

std::size_t ChildIndex::find(const Children& children, const std::type_info& kind, std::string_view key,
                             FunctionRef<bool(const Widget&)> fits) {
    for (std::uint32_t* link = &bucket_of(kind, key); *link != none;) {
        Entry& entry = entries_[*link];
        if (entry.place == none) {
            *link = entry.next;
        } else if (fits(*children[entry.place])) {
            return entry.place;
        } else {
            link = &entry.next;
        }
    }
    return children.size();
}

std::size_t ChildIndex::first_waiting(const Children& children) {
    catch_up(children);
    while (first_waiting_ < entries_.size() && entries_[first_waiting_].place == none) ++first_waiting_;
    return first_waiting_ < entries_.size() ? entries_[first_waiting_].place : children.size();
}

void ChildIndex::take(Children& children, std::size_t place, std::size_t slot) {
    catch_up(children);
    entries_[entry_at_[slot - first_]].place = static_cast<std::uint32_t>(place);
    entries_[entry_at_[place - first_]].place = none;
    std::swap(entry_at_[place - first_], entry_at_[slot - first_]);
    std::swap(children[place], children[slot]);
}

void ChildIndex::finish(Children& children, std::size_t declared) {
    is_open_ = false;
    for (std::size_t place = 0; (place = first_waiting(children)) < children.size();) take(children, place, declared++);
}

}  // namespace parlor::detail
