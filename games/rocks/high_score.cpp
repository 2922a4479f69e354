#include "high_score.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

namespace rocks {
namespace {

const parlor::SaveSlot slot{.name = "high_score", .version = 1};

}  // namespace

void HighScore::load(parlor::Saves& saves) {
    try {
        if (const auto data = saves.read(slot)) best_ = data->at("score");
    } catch (const std::exception& error) {
        std::cerr << "The high score cannot be loaded: " << error.what() << '\n';
    }
}

void HighScore::offer(parlor::Saves& saves, int score) {
    if (score <= best_) return;
    best_ = score;
    try {
        saves.write(slot, {{"score", best_}});
        is_saved_ = true;
    } catch (const std::exception& error) {
        std::cerr << "The high score cannot be saved: " << error.what() << '\n';
        is_saved_ = false;
    }
}

}  // namespace rocks
