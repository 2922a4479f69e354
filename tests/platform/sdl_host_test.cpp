#include <SDL.h>

#include <cstring>
#include <map>
#include <thread>

#include "parlor/input.hpp"
#include "parlor/platform/gpu.hpp"
#include "platform/host.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

/// A window on SDL's dummy driver, and the input that it gives. Its canvas is magnified 4 times, below a bar of 20.
struct Player {
    Player() {
        setenv("SDL_VIDEODRIVER", "dummy", 1);
        setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
        setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
        // No real pad has this id, but virtual ones do.
        setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);
        static int count = 0;
        const std::string title = std::to_string(++count);
        host = open_window({.title = title, .size = {400, 240}, .canvas = {100, 50}});
        while (SDL_GetWindowTitle(SDL_GetWindowFromID(window)) != title) ++window;
        tick();
    }

    void tick() {
        std::vector<Event> events;
        host->poll(events);
        input.advance(events);
    }

    template <typename Part>
    void push(Uint32 type, Part part) const {
        part.type = type;
        part.windowID = window;
        SDL_Event event{};
        std::memcpy(&event, &part, sizeof part);
        // SDL_PushEvent would let the renderer rewrite the coordinates.
        SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
    }

    void key(SDL_Scancode code, Uint16 modifiers = 0, Uint8 repeat = 0) const {
        SDL_KeyboardEvent event{};
        event.repeat = repeat;
        event.keysym = {code, SDLK_z, modifiers, 0};
        push(SDL_KEYDOWN, event);
    }

    void finger(Uint32 type, SDL_FingerID id, Vec2 at) const {
        SDL_TouchFingerEvent event{};
        event.fingerId = id;
        event.x = at.x;
        event.y = at.y;
        push(type, event);
    }

    void window_event(Uint8 what) const {
        SDL_WindowEvent event{};
        event.event = what;
        push(SDL_WINDOWEVENT, event);
    }

    std::unique_ptr<Host> host;
    Uint32 window = 1;
    Input input;
};

SDL_Joystick* plug_pad() {
    return SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0));
}

TEST(SdlHost, KeysGoByPositionAndDoNotRepeat) {
    Player player;
    player.key(SDL_SCANCODE_W);
    player.key(SDL_SCANCODE_S, 0, 1);
    player.key(SDL_SCANCODE_AUDIOPLAY);
    player.tick();
    EXPECT_TRUE(player.input.pressed(Key::w));
    EXPECT_EQ(player.input.events().size(), 1u);

    player.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    player.tick();
    EXPECT_TRUE(player.input.released("up"));
}

TEST(SdlHost, TheFullscreenShortcutsDoNotReachTheGame) {
    Player player;
    const auto switched_to = [&] {
        player.tick();
        std::string states;
        for (const Event& event : player.input.events()) {
            EXPECT_FALSE(std::holds_alternative<KeyEvent>(event));
            if (const auto* change = std::get_if<FullscreenEvent>(&event)) states += change->fullscreen ? "on" : "off";
        }
        return states;
    };
    player.key(SDL_SCANCODE_RETURN, KMOD_RALT);
    EXPECT_EQ(switched_to(), "on");
    player.key(SDL_SCANCODE_F11, 0, 1);
    EXPECT_EQ(switched_to(), "");
    player.key(SDL_SCANCODE_F11);
    EXPECT_EQ(switched_to(), "off");
    player.host->set_fullscreen(true);
    EXPECT_EQ(switched_to(), "") << "the game knows what it asked for";
}

TEST(SdlHost, TellsTheLanguageTheKeysLabelsAndTheClipboard) {
    for (const char* stronger : {"LANGUAGE", "LC_ALL", "LC_MESSAGES"}) unsetenv(stronger);
    setenv("LANG", "pt_BR.UTF-8", 1);
    Player player;
    std::vector<Event> events;
    player.host->describe(events);
    EXPECT_TRUE(events.at(0) == Event(LanguageEvent{"pt-BR"}));
    player.input.advance(events);
    EXPECT_EQ(player.input.keyboard_layout().label(Key::q), "Q");
    EXPECT_EQ(player.input.keyboard_layout().label(Key::slash), "/");

    player.host->set_clipboard("déjà vu");
    EXPECT_EQ(player.host->clipboard(), "déjà vu");
}

TEST(SdlHost, TellsWhatAPadHas) {
    Player player;
    SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, 4, 0));
    player.tick();
    const PadAbilities& pad = player.input.pad_abilities();
    EXPECT_NE(pad.name, "");
    EXPECT_TRUE(pad.has(PadButton::south) && pad.has(PadAxis::left_y) && pad.has(PadButton::left_stick_up));
    EXPECT_FALSE(pad.has(PadButton::start) || pad.has(PadAxis::right_x) || pad.can_rumble);
}

TEST(SdlHost, TextIsComposedAndThenTyped) {
    if (runs_on_sdl3()) GTEST_SKIP() << "text events cannot be posted to SDL 3; the window tests type real ones";
    Player player;
    SDL_TextEditingEvent editing{};
    std::strcpy(editing.text, "にほ");
    editing.start = 2;
    player.push(SDL_TEXTEDITING, editing);
    player.tick();
    EXPECT_THAT(player.input.composition(), testing::FieldsAre("にほ", 2));

    SDL_TextEditingExtEvent longer{};
    longer.text = SDL_strdup("にほんごのながいながいぶんしょう");
    player.push(SDL_TEXTEDITING_EXT, longer);
    player.tick();
    EXPECT_EQ(player.input.composition().text, "にほんごのながいながいぶんしょう");

    SDL_TextInputEvent typed{};
    std::strcpy(typed.text, "日本");
    player.push(SDL_TEXTINPUT, typed);
    player.tick();
    EXPECT_EQ(player.input.text(), "日本");
    EXPECT_EQ(player.input.composition().text, "");
}

TEST(SdlHost, FingersGetSmallIdsAndCanvasPositions) {
    Player player;
    player.finger(SDL_FINGERDOWN, 1LL << 40, {0.5f, 0.5f});
    player.finger(SDL_FINGERDOWN, 2LL << 40, {0, 0});
    player.tick();
    player.finger(SDL_FINGERMOTION, 2LL << 40, {1, 0.25f});
    player.finger(SDL_FINGERUP, 1LL << 40, {0.5f, 0.5f});
    player.finger(SDL_FINGERMOTION, 77, {0, 0});
    player.tick();
    ASSERT_EQ(player.input.fingers().size(), 2u);
    EXPECT_THAT(player.input.fingers()[0], testing::FieldsAre(0, Vec2{50, 25}, false, true));
    EXPECT_THAT(player.input.fingers()[1], testing::FieldsAre(1, Vec2{100, 10}, false, false));
}

TEST(SdlHost, PadsComeAndGo) {
    Player player;
    SDL_Joystick* first = plug_pad();
    SDL_Joystick* second = plug_pad();
    player.tick();
    ASSERT_TRUE(player.input.player(1).has_pad());

    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTY, -32768);
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    player.tick();
    EXPECT_EQ(player.input.axis("move"), (Vec2{0, -1}));
    EXPECT_TRUE(player.input.pressed(PadButton::right_trigger));
    EXPECT_FALSE(player.input.down("confirm"));
    EXPECT_TRUE(player.input.player(1).pressed("confirm"));
    EXPECT_EQ(player.input.player(1).axis("move"), (Vec2{-1, 0}));

    SDL_JoystickClose(second);
    SDL_JoystickDetachVirtual(1);
    player.tick();
    EXPECT_FALSE(player.input.player(1).has_pad());
    EXPECT_TRUE(player.input.player(1).released("confirm"));
    EXPECT_TRUE(player.input.down("up"));

    Player latecomer;
    EXPECT_TRUE(latecomer.input.has_pad()) << "pads that were there before the window count too";
    SDL_JoystickClose(first);
}

TEST(SdlHost, PadsKeepTheirPlayersInAnyOrderAndRumble) {
    Player player;
    std::map<std::string, std::vector<int>> speeds;
    const auto plug = [&](const char* name) {
        SDL_VirtualJoystickDesc pad{};
        pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        pad.nbuttons = 15;
        pad.name = name;
        pad.userdata = &speeds[name];
        pad.Rumble = [](void* log, Uint16 low, Uint16 high) {
            *static_cast<std::vector<int>*>(log) = {low, high};
            return runs_on_sdl3() ? 1 : 0;  // Each one's value for success.
        };
        SDL_JoystickAttachVirtualEx(&pad);
        player.tick();
    };
    const auto seating = [&] {
        std::string names;
        for (int index = 0; index < 4; ++index) names += player.input.player(index).pad_abilities().name + ",";
        return names;
    };
    for (const char* name : {"Red", "Green", "Blue"}) plug(name);
    while (SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1) == 0) {
    }
    player.tick();
    EXPECT_EQ(seating(), ",,,,");
    for (const char* name : {"Blue", "Pink", "Red"}) plug(name);
    EXPECT_EQ(seating(), "Red,,Blue,Pink,");

    const int red = SDL_JoystickGetDeviceInstanceID(SDL_NumJoysticks() - 1);
    player.host->rumble(red, {.seconds = 10, .low = 1, .high = 0.5f});
    EXPECT_THAT(speeds["Red"], testing::ElementsAre(0xffff, 0x7fff));
    EXPECT_THAT(speeds["Blue"], testing::IsEmpty());
    player.host->rumble(red, {.seconds = 0});
    EXPECT_THAT(speeds["Red"], testing::ElementsAre(0, 0));
    player.host.reset();
}

TEST(SdlHost, EachWindowGetsItsOwnEvents) {
    Player first;
    {
        Player second;
        first.tick();  // It may have lost the focus.
        first.key(SDL_SCANCODE_A);
        second.key(SDL_SCANCODE_D);
        second.window_event(SDL_WINDOWEVENT_CLOSE);
        first.tick();
        second.tick();
        EXPECT_EQ(first.input.axis("move"), (Vec2{-1, 0}));
        EXPECT_EQ(first.input.events().size(), 1u);
        EXPECT_EQ(second.input.axis("move"), (Vec2{1, 0}));
        EXPECT_TRUE(std::holds_alternative<QuitEvent>(second.input.events().back()));
    }
    first.key(SDL_SCANCODE_SPACE);
    first.tick();
    EXPECT_TRUE(first.input.pressed("action"));
    first.host.reset();
    EXPECT_EQ(SDL_WasInit(0), 0u);
}

TEST(SdlHost, WakeEndsAWait) {
    Player player;
    const double start = player.host->now();
    const std::jthread waker([&] { player.host->wake(); });
    player.host->wait(120);
    EXPECT_LT(player.host->now() - start, 119);
}

TEST(SdlHost, ReadsTheLanguageInGettextsOrder) {
    const auto language_with = [](const std::map<std::string, const char*>& variables) {
        for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
            variables.contains(name) ? setenv(name, variables.at(name), 1) : unsetenv(name);
        std::vector<Event> events;
        Player().host->describe(events);
        return std::get<LanguageEvent>(events.at(0)).tag;
    };
    EXPECT_EQ(language_with({{"LANGUAGE", "sv:de"}, {"LC_ALL", "fr_FR"}, {"LANG", "it_IT"}}), "sv");
    EXPECT_EQ(language_with({{"LANGUAGE", ""}, {"LC_ALL", "fr_FR@euro"}, {"LC_MESSAGES", "es_ES"}}), "fr-FR");
    EXPECT_EQ(language_with({{"LC_MESSAGES", "sr_RS.UTF-8@latin"}, {"LANG", "it_IT"}}), "sr-Latn-RS");
    EXPECT_EQ(language_with({{"LANGUAGE", "sv"}, {"LC_ALL", "C"}}), "en");
    EXPECT_EQ(language_with({{"LANG", "C.UTF-8"}}), "en");
}

TEST(SdlHost, TextInputIsOnOnlyWhileItIsWanted) {
    Player player;
    EXPECT_EQ(SDL_IsTextInputActive(), SDL_FALSE);
    player.host->set_wants_text(true);
    player.tick();
    EXPECT_EQ(SDL_IsTextInputActive(), SDL_TRUE);
    player.host->set_wants_text(false);
    EXPECT_EQ(SDL_IsTextInputActive(), SDL_FALSE);
    for (const char* hint :
         {SDL_HINT_IME_SHOW_UI, SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE})
        EXPECT_STREQ(SDL_GetHint(hint), "1");
}

TEST(SdlHost, AnEglContextReportsTheLossOfTheGpu) {
    constexpr unsigned reset_notification_strategy = 0x8256;
    constexpr int lose_context_on_reset = 0x8252;
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    for (const bool is_es : {false, true}) {
        if (is_es) setenv("MESA_GL_VERSION_OVERRIDE", "3.0", 1);
        const std::shared_ptr<Gpu> gpu = open_gpu();
        unsetenv("MESA_GL_VERSION_OVERRIDE");
        int strategy = 0;
        reinterpret_cast<void (*)(unsigned, int*)>(SDL_GL_GetProcAddress("glGetIntegerv"))(reset_notification_strategy,
                                                                                           &strategy);
        EXPECT_EQ(strategy, lose_context_on_reset) << is_es;
    }
}

}  // namespace
}  // namespace parlor::test
