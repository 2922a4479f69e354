#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/ownership/table_directory.hpp"
#include "parlor/core/handle.hpp"

namespace parlor::detail {

/// The capacity that a full array of many small things grows to. Doubling could leave half of its memory unused.
constexpr std::size_t next_capacity(std::size_t full) { return full + full / 4 + 8; }

/// Why a table does not have what a handle names.
enum class HandleFault { empty, foreign, stale };

/// Gives out handles, and keeps a value for each. The slot that was freed last is reused first, so indexes stay small
/// and depend only on the calls that were made.
template <typename Kind, typename Value>
class SlotTable {
public:
    struct Listed {};

    SlotTable() = default;
    /// Makes a table that `of` can find, for handles that are used with nothing else in hand.
    explicit SlotTable(Listed /*tag*/) : number_(this) {}
    SlotTable(const SlotTable&) = delete;
    SlotTable& operator=(const SlotTable&) = delete;

    /// The listed table that gave out a handle. Null if the handle is empty, or that table has been destroyed.
    static SlotTable* of(const Handle<Kind>& handle) {
        return static_cast<SlotTable*>(TableNumber::find(handle.owner_));
    }
    /// The value of a listed table's handle. Null unless the handle is current.
    static Value* find(const Handle<Kind>& handle) {
        SlotTable* table = of(handle);
        return table != nullptr && table->contains(handle) ? &(*table)[handle] : nullptr;
    }
    static std::uint32_t index_of(const Handle<Kind>& handle) { return handle.index_; }

    /// Makes room, so that nothing is allocated while at most that many slots are in use.
    void reserve(std::size_t slots) {
        values_.reserve(slots);
        generations_.reserve(slots);
        free_.reserve(slots);
    }

    template <typename Result = Kind>
    Result add(Value value) {
        if (free_.empty()) {
            if (values_.size() == values_.capacity()) {
                values_.reserve(next_capacity(values_.size()));
                generations_.reserve(values_.capacity());
            }
            values_.push_back(std::move(value));
            generations_.push_back(1);
            return handle_at<Result>(static_cast<std::uint32_t>(values_.size() - 1));
        }
        const std::uint32_t index = free_.back();
        free_.pop_back();
        values_[index] = std::move(value);
        return handle_at<Result>(index);
    }

    /// Makes the slot's handles stale, and returns its value, so that the table is in order before that is destroyed.
    Value remove(std::uint32_t index) {
        // A slot whose generations have run out is retired, so that no old handle comes back to life.
        if (++generations_[index] != 0) free_.push_back(index);
        return std::exchange(values_[index], Value{});
    }
    Value remove(const Handle<Kind>& handle) { return remove(handle.index_); }

    /// Does what `remove` does, but keeps the slot from being used again, so that `revive` can undo it.
    Value hide(std::uint32_t index) {
        ++generations_[index];
        return std::exchange(values_[index], Value{});
    }
    /// Gives a hidden slot a value, and makes its last handles current again.
    void revive(std::uint32_t index, Value value) {
        --generations_[index];
        values_[index] = std::move(value);
    }
    /// Lets a hidden slot be used again.
    void free_hidden(std::uint32_t index) {
        if (generations_[index] != 0) free_.push_back(index);
    }

    bool contains(const Handle<Kind>& handle) const {
        return handle.owner_ == number_.value() && handle.index_ < generations_.size() &&
               generations_[handle.index_] == handle.generation_;
    }
    /// Says what is wrong with a handle that the table does not contain.
    HandleFault fault_of(const Handle<Kind>& handle) const {
        if (handle.owner_ == 0) return HandleFault::empty;
        return handle.owner_ != number_.value() ? HandleFault::foreign : HandleFault::stale;
    }

    /// The handle of a slot that is in use.
    template <typename Result = Kind>
    Result handle_at(std::uint32_t index) const {
        Result result;
        Handle<Kind>& handle = result;
        handle.owner_ = number_.value();
        handle.index_ = index;
        handle.generation_ = generations_[index];
        return result;
    }

    // These check nothing.

    Value& operator[](const Handle<Kind>& handle) { return values_[handle.index_]; }
    const Value& operator[](const Handle<Kind>& handle) const { return values_[handle.index_]; }
    Value& operator[](std::size_t index) { return values_[index]; }
    const Value& operator[](std::size_t index) const { return values_[index]; }

    /// How many slots there are, in use or free.
    std::size_t size() const { return values_.size(); }
    /// How many slots are in use.
    std::size_t count() const { return values_.size() - free_.size(); }
    /// The values of all the slots. A free slot holds `Value{}`.
    const Value* data() const { return values_.data(); }
    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }
    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

private:
    TableNumber number_;
    std::vector<Value> values_;
    std::vector<std::uint32_t> generations_;
    std::vector<std::uint32_t> free_;
};

}  // namespace parlor::detail
