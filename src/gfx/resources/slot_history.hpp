#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <vector>

#include "core/ownership/simulation_heap.hpp"

namespace parlor::detail {

/// Lets snapshots put back the slots of one table of resources. It follows only the slots that a simulation has made,
/// changed or destroyed while there were snapshots. Such a slot is hidden instead of being freed, so that its handles
/// can become current again, until no snapshot has it.
///
/// `Store` gives it `content_at`, `set_content`, `hide`, `revive` and `free_hidden`, by index. A store must not change
/// content that has another user.
template <typename Store, typename Resource>
class SlotHistory {
    struct Record;

public:
    using Content = std::shared_ptr<Resource>;

    /// The followed slots that were in use at one moment. A null content is one that the devices had drawn.
    using State = std::map<std::uint32_t, std::pair<std::shared_ptr<const Record>, Content>>;

    explicit SlotHistory(Store& store) : store_(store) {}

    /// Says that a simulation has filled a slot. `census` is of that simulation's snapshots, of which there are some.
    void note_made(std::uint32_t index, const SnapshotCensus& census) { follow(index, census, nullptr); }
    /// Says that a simulation is about to change or destroy what a slot holds.
    void note_change(std::uint32_t index, const SnapshotCensus& census) {
        follow(index, census, store_.content_at(index)).is_drawn = false;
    }
    /// Says that the devices are about to draw to a slot. Snapshots then leave its content alone, and keep no copy.
    void note_drawn(std::uint32_t index) {
        const auto found = records_.find(index);
        if (found != records_.end() && !std::exchange(found->second->is_drawn, true)) saved_.reset();
    }
    /// Hides a slot that is followed. Returns false for any other, which the caller should free.
    bool take_out(std::uint32_t index) {
        const auto found = records_.find(index);
        if (found == records_.end()) return false;
        hide(index, *found->second);
        saved_.reset();
        return true;
    }

    std::shared_ptr<const State> save() {
        if (std::shared_ptr<const State> same = saved_.lock()) return same;
        auto state = std::make_shared<State>();
        for (const auto& [index, record] : records_) {
            if (!record->is_hidden) (*state)[index] = {record, record->is_drawn ? nullptr : store_.content_at(index)};
        }
        saved_ = state;
        return state;
    }

    /// Puts back what `save` gave for the snapshot with that number.
    void restore(const State& state, std::uint64_t serial) {
        saved_.reset();
        for (const auto& [index, record] : records_) {
            const auto saved = state.find(index);
            const bool is_known = record->first_snapshot <= serial;
            if (is_known ? saved == state.end() : !record->baseline) {
                if (!record->is_hidden) hide(index, *record);
                continue;
            }
            const Content& content = is_known ? saved->second.second : record->baseline;
            if (std::exchange(record->is_hidden, false)) {
                store_.revive(index, content ? content : record->last_content);
                record->last_content.reset();
            } else if (content && content != store_.content_at(index)) {
                store_.set_content(index, content);
            }
            record->is_drawn = !content;
        }
    }

    /// Frees what no snapshot can bring back.
    void prune(const SnapshotCensus& census) {
        std::erase_if(records_, [&](const auto& entry) {
            const auto& [index, record] = entry;
            if (!census.any_up_to(record->first_snapshot - 1)) record->baseline.reset();
            if (record->is_hidden ? record.use_count() > 1 || record->baseline : census.is_any.load()) return false;
            if (record->is_hidden) store_.free_hidden(index);
            return true;
        });
    }

private:
    struct Record {
        std::uint64_t first_snapshot = 0;  ///< The number of the first one that knows of the slot.
        Content baseline{};                ///< What it held for the earlier ones; null if it had not been made.
        Content last_content{};            ///< While it is hidden.
        bool is_hidden = false;
        bool is_drawn = false;
    };

    Record& follow(std::uint32_t index, const SnapshotCensus& census, const Content& baseline) {
        saved_.reset();
        std::shared_ptr<Record>& record = records_[index];
        if (!record) record = std::make_shared<Record>(Record{census.latest + 1, baseline});
        return *record;
    }

    void hide(std::uint32_t index, Record& record) {
        record.last_content = store_.hide(index);
        record.is_hidden = true;
    }

    Store& store_;
    std::map<std::uint32_t, std::shared_ptr<Record>> records_;
    std::weak_ptr<const State> saved_;  ///< What `save` last gave, if nothing has changed since.
};

}  // namespace parlor::detail
