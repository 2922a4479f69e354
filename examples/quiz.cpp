// A page of the game's own, from quiz_page/: phones are sent a sum and its choices, and the first right answer scores.
#include <map>
#include <nlohmann/json.hpp>
#include <parlor/parlor.hpp>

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
        ask_next(ctx.random());
    }

    void update(Context& ctx) override {
        for (int player = 0; player < ctx.input().player_count(); ++player) {
            const PlayerInput input = ctx.input().player(player);
            for (const Json& message : input.messages()) {
                // The page greets us each time that it connects.
                if (message == "hello") send_question(player);
                // It could be anything, so compare it whole. The round keeps a late answer from counting for the next.
                if (message != Json{{"round", round_}, {"choice", right_choice_}}) continue;
                ++scores_[input.id()];
                ctx.rumble(player);
                ask_next(ctx.random());
            }
        }
        show(ctx.ui(), ctx.input());
    }

    remote::PhoneOptions options;

private:
    void ask_next(Random& random) {
        const int first = random.integer(3, 12);
        const int second = random.integer(3, 12);
        question_ = std::to_string(first) + " × " + std::to_string(second);
        right_choice_ = random.integer(0, choice_count - 1);
        choices_.clear();
        for (int choice = 0; choice < choice_count; ++choice)
            choices_.push_back(first * second + 2 * (choice - right_choice_));
        ++round_;
        send_question(remote::Phones::everyone);
    }

    void send_question(int player) const { phones_->send(player, {{"round", round_}, {"choices", choices_}}); }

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
