// A page of the game's own, from quiz_page/: phones are sent a sum and its choices, and the first right answer scores.
// Each player has one try at each sum, and a wrong one costs a point.
#include <map>
#include <nlohmann/json.hpp>
#include <parlor/parlor.hpp>
#include <set>

#include "quiz_page.hpp"

using namespace parlor;

namespace {

constexpr int choice_count = 4;

class Quiz final : public Game {
public:
    void init(Context& ctx) override {
        ctx.input().set_player_options({.share_first_player = false});
        options.page = quiz_page();
        phones_ = &remote::open_phones(ctx, options);
        ask_next(ctx);
    }

    void update(Context& ctx) override {
        for (int player = 0; player < ctx.input().player_count(); ++player) {
            const PlayerInput input = ctx.input().player(player);
            for (const Json& message : input.messages()) {
                // The page greets us each time that it connects.
                if (message == "hello") send_question(input);
                for (int choice = 0; choice < choice_count; ++choice) {
                    // It could be anything, so compare it whole. The round keeps a late answer from counting for the
                    // next.
                    if (message == Json{{"round", round_}, {"choice", choice}}) take_answer(ctx, input, choice);
                }
            }
        }
        if (has_everyone_tried(ctx.input())) ask_next(ctx);
        show(ctx.ui(), ctx.input());
    }

    remote::PhoneOptions options;

private:
    void take_answer(Context& ctx, const PlayerInput& player, int choice) {
        if (!have_tried_.insert(player.id()).second) return;
        scores_[player.id()] += choice == right_choice_ ? 1 : -1;
        if (choice != right_choice_) return send_question(player);
        ctx.rumble(player.index());
        ask_next(ctx);
    }

    bool has_everyone_tried(const Input& input) const {
        for (int index = 0; index < input.player_count(); ++index) {
            const PlayerInput player = input.player(index);
            if (player.has_phone() && !player.is_away() && !have_tried_.contains(player.id())) return false;
        }
        return !have_tried_.empty();
    }

    void ask_next(Context& ctx) {
        Random& random = ctx.random();
        const int first = random.integer(3, 12);
        const int second = random.integer(3, 12);
        question_ = std::to_string(first) + " × " + std::to_string(second);
        right_choice_ = random.integer(0, choice_count - 1);
        choices_.clear();
        for (int choice = 0; choice < choice_count; ++choice)
            choices_.push_back(first * second + 2 * (choice - right_choice_));
        ++round_;
        have_tried_.clear();
        for (int index = 0; index < ctx.input().player_count(); ++index) send_question(ctx.input().player(index));
    }

    void send_question(const PlayerInput& player) {
        phones_->send(player.index(), {{"round", round_},
                                       {"choices", choices_},
                                       {"hasTried", have_tried_.contains(player.id())},
                                       {"score", scores_[player.id()]}});
    }

    void show(Ui& ui, const Input& input) {
        ui.declare<remote::QrCode>({.anchor = anchor::left, .offset = {8, 0}}).text = phones_->url();
        ui.column({.anchor = anchor::top_left, .offset = {150, 30}}, [&] {
            ui.label(question_, {.scale = 3});
            for (int player = 0; player < input.player_count(); ++player) {
                if (!input.player(player).has_phone()) continue;
                ui.label("Player " + std::to_string(player + 1) + ": " +
                         std::to_string(scores_[input.player(player).id()]));
            }
        });
    }

    remote::Phones* phones_ = nullptr;
    std::map<int, int> scores_;  ///< By the player's id.
    std::set<int> have_tried_;   ///< The ids of those who have answered this sum.
    std::string question_;
    std::vector<int> choices_;
    int right_choice_ = 0;
    int round_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    Quiz quiz;
    return run({.title = "Quiz",
                .args = {argc, argv},
                .background = Color::hex("1d2b53"),
                .flags = {{"--bind", quiz.options.address, "Listen on this address alone"},
                          {"--port", quiz.options.port, "Listen on this port"}}},
               quiz);
}
