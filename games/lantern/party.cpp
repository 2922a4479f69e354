#include "party.hpp"

#include <utility>

#include "palette.hpp"

namespace lantern {

using namespace parlor;

namespace {

/// Whether somebody is playing at this machine itself.
bool has_host(const Input& input) {
    for (int index = 0; index < input.player_count(); ++index) {
        if (input.player(index).is_present() && !input.player(index).has_phone()) return true;
    }
    return false;
}

}  // namespace

void Party::update(const Input& input) {
    const auto seated = players_;
    auto& [first, second] = players_;
    if (second && !input.player(*second).is_present()) second.reset();
    if (first && !input.player(*first).is_present()) first = std::exchange(second, std::nullopt);
    for (int index = 0; index < input.player_count(); ++index) {
        const PlayerInput player = input.player(index);
        // An invited friend never gets the host's hero, even if the host has yet to move.
        const bool is_guest = phones_ != nullptr && player.has_phone() && has_host(input);
        if (!first && !is_guest && second != index && (player.pressed("jump") || player.axis("run").x != 0))
            first = index;
        if (!second && first != index && player.pressed("jump")) second = index;
    }
    if (phones_ == nullptr || players_ == seated) return;
    if (first) phones_->set_color(*first, crimson);
    if (second) phones_->set_color(*second, teal);
}

const std::string& Party::invite_phone(Context& ctx) {
    if (phones_ == nullptr) phones_ = &remote::open_phones(ctx, phone_options_);
    return phones_->url();
}

}  // namespace lantern
