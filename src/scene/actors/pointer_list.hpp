#pragma once

#include <cstdint>
#include <vector>

namespace parlor::detail {

/// A list of pointers in one word, since most actors have none or one of each kind of thing. It is plain data, so that
/// it can lie in a component. Its copies share a longer list's memory, which is freed when the list is down to one.
template <typename T>
class PointerList {
public:
    bool empty() const { return word_ == nullptr; }
    std::size_t size() const { return is_long() ? longer().size() : std::size_t{!empty()}; }
    T* const* begin() const { return is_long() ? longer().data() : &word_; }
    T* const* end() const { return begin() + size(); }
    T& operator[](std::size_t index) const { return *begin()[index]; }
    T& back() const { return *end()[-1]; }

    void push_back(T* item) {
        if (empty()) {
            word_ = item;
        } else if (is_long()) {
            longer().push_back(item);
        } else {
            word_ = reinterpret_cast<T*>(reinterpret_cast<char*>(new Longer{word_, item}) + 1);
        }
    }

    void erase(std::size_t index) {
        if (!is_long()) {
            word_ = nullptr;
            return;
        }
        Longer& items = longer();
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
        if (items.size() > 1) return;
        word_ = items.front();
        delete &items;
    }

private:
    using Longer = std::vector<T*>;

    bool is_long() const { return reinterpret_cast<std::uintptr_t>(word_) % 2 == 1; }
    Longer& longer() const { return *reinterpret_cast<Longer*>(reinterpret_cast<char*>(word_) - 1); }

    T* word_ = nullptr;  ///< The only item; or one byte past the start of a vector, which makes the address odd.
};

}  // namespace parlor::detail
