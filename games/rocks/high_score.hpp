#pragma once

#include <parlor/files/saves.hpp>

namespace rocks {

/// The best score ever, which is kept in a save. A save that fails never stops the game.
class HighScore {
public:
    void load(parlor::Saves& saves);
    /// Saves the score, if it is better than any so far.
    void offer(parlor::Saves& saves, int score);

    int best() const { return best_; }
    bool is_saved() const { return is_saved_; }

private:
    int best_ = 0;
    bool is_saved_ = true;
};

}  // namespace rocks
