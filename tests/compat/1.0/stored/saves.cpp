#include <nlohmann/json.hpp>
#include <parlor/files.hpp>
#include <parlor/input.hpp>

#include "../check.hpp"

namespace compat {

/// Reading may rewrite a save, so it is never done in the frozen folder.
Saves copy_of_stored_saves() {
    std::filesystem::copy(data_folder / "saves", "saves");
    return Saves("saves");
}

CASE(stored_save) {
    Saves saves = copy_of_stored_saves();
    Json expected = Json::parse(R"({"hero": "Zoë 星", "level": 4, "seed": 18446744073709551615, "time": 0.1,
                                    "doors": [true, false, null], "bag": {"keys": -2}})");
    CHECK(saves.names() == Names{"controls", "progress"} && saves.read({"progress"}) == expected);

    const SaveSlot later{
        .name = "progress", .version = 3, .migrate = [](Json& data, int from) { data["steps"].push_back(from); }};
    expected["steps"] = {1, 2};
    CHECK(saves.read(later) == expected);
    saves.write(later, expected);
    CHECK(saves.try_read(later, [&](const Json& data) { CHECK(data == expected); }));
    THROWS(saves.read({"progress"}));
    CHECK(saves.try_write({"other"}, 1) && Saves::max_bytes >= 64 << 20);
    saves.remove("other");
    CHECK(!saves.read({"other"}));
}

CASE(stored_bindings) {
    const Json saved = *copy_of_stored_saves().read({"controls"});
    Input input;
    for (int round = 0; round < 2; ++round) {
        input.load_bindings(round == 0 ? saved : input.save_bindings());
        CHECK(input.bindings("jump") ==
              std::vector<Control>{Key::space, Key{200}, MouseButton::right, PadButton::south, RemoteButton{"ok"}});
        CHECK(input.player(1).bindings("jump") == std::vector<Control>{PadButton::right_shoulder});
    }
    input.advance(std::vector<Event>{PadEvent{}, PadAxisEvent{0, PadAxis::right_y, 0.75f}});
    CHECK(about(input.axis("aim"), {0, 0.5f}));
}

}  // namespace compat
