#pragma once

#include <nlohmann/json.hpp>

#include "parlor/engine.hpp"
#include "parlor/files/file_system.hpp"
#include "parlor/input.hpp"
#include "parlor/remote.hpp"
#include "parlor/testing.hpp"
#include "parlor/ui.hpp"
#include "support/loopback.hpp"
#include "support/virtual_display.hpp"

namespace parlor::test {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// A headless game, which can listen on loopback.
class Party : public ::testing::Test {
protected:
    remote::Phones& open(remote::PhoneOptions options = {}) {
        options.address = "127.0.0.1";
        options.port = 0;
        phones = &remote::open_phones(ctx, options);
        return *phones;
    }

    /// Runs ticks until it is true.
    bool comes_true(const std::function<bool()>& condition) {
        return eventually([&] {
            game.step();
            return condition();
        });
    }

    /// Runs ticks until that phone gets a message with that field; null if its connection ends first.
    Json next(WebSocket& phone, const std::string& field = "playerIndex") {
        Json message;
        comes_true([&] {
            const bool has_ended = phone.has_ended();
            while (const std::optional<std::string> text = phone.hear()) {
                if ((message = Json::parse(*text)).contains(field)) return true;
            }
            message = nullptr;
            return has_ended || phone.close_code != 0;
        });
        return message;
    }

    int close_code_of(WebSocket& phone) {
        next(phone, "nothing");
        return phone.close_code;
    }

    parlor::testing::Playtest game{{.title = "Party"}, Callbacks{}};
    Context& ctx = game.context();
    Input& input = ctx.input();
    remote::Phones* phones = nullptr;
};

}  // namespace parlor::test
