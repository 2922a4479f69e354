#pragma once

#include <map>

#include "engine/replay/journal.hpp"
#include "files/save_store.hpp"
#include "parlor/core/draw_guard.hpp"

namespace parlor::replay {

/// A game's saves, as its journal sees them. A slot is fetched once, so a replay holds it once.
class RecordedSaves final : public SaveStore {
public:
    RecordedSaves(Journal& journal, const Launch& launch) : journal_(journal), launch_(launch) {}

    std::optional<StoredSave> read(const std::string& name, int newest_version) override;
    void note_failed_load(const std::string& name) override;
    void write(const std::string& name, const StoredSave& save) override;
    void remove(const std::string& name) override;
    std::vector<std::string> names() override;
    std::vector<int> unread_copies(const std::string& name) override;
    std::optional<StoredSave> read_copy(const std::string& name, int number, int newest_version) override;
    void remove_copy(const std::string& name, int number) override;

    /// Says that one of the game's callbacks has thrown, perhaps over a save that it had just read.
    void note_failed_tick();

private:
    friend detail::DrawGuard;

    /// Throws in draw, where a replay could not repeat the question.
    Journal& journal();
    /// Null if the saves stay in memory.
    SaveStore* disk();

    detail::DrawGuard guard_;
    Journal& journal_;
    const Launch& launch_;
    std::unique_ptr<SaveStore> disk_;
    std::map<std::string, std::optional<StoredSave>> known_;
    std::map<std::string, std::int64_t> read_ticks_;  ///< When each slot was last read, unless it was written since.
    std::optional<std::string> first_names_;          ///< One a line.
};

}  // namespace parlor::replay
