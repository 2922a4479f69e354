#include "high_score.hpp"

#include <nlohmann/json.hpp>

namespace rocks {
namespace {

const parlor::SaveSlot slot{.name = "high_score", .version = 1};

}  // namespace

void HighScore::load(parlor::Saves& saves) {
    saves.try_read(slot, [&](const parlor::Json& data) { best_ = data.at("score"); });
}

void HighScore::offer(parlor::Saves& saves, int score) {
    if (score <= best_) return;
    best_ = score;
    is_saved_ = saves.try_write(slot, {{"score", best_}});
}

}  // namespace rocks
