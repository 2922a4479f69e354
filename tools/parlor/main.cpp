#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>
#include <memory>
#include <new>

#include "files/names.hpp"
#include "parlor/files/file.hpp"
#include "subcommands.hpp"

namespace parlor::command {
namespace {

constexpr int exit_error = 1;
constexpr int exit_bad_flags = 2;

CLI::Option* add_path(CLI::App& app, const std::string& name, std::filesystem::path& path, const std::string& help) {
    const auto store = [&path](const std::string& utf8) { path = path_of(utf8); };
    return app.add_option_function<std::string>(name, store, help)->required()->type_name("PATH");
}

/// CLI11's own conversion would read 010 as eight.
int whole_number(const std::string& flag, const std::string& text, int low, int high) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < low || number > high) {
        throw CLI::ValidationError(flag + " needs a whole number from " + std::to_string(low) + " to " +
                                   std::to_string(high) + ", not \"" + text + '"');
    }
    return number;
}

/// `command` is the word by which this program was started.
void add_new(CLI::App& parent, const std::filesystem::path& command) {
    const auto options = std::make_shared<NewOptions>();
    if (command.has_parent_path()) options->command = to_utf8(std::filesystem::absolute(command).generic_u8string());
    CLI::App& app = *parent.add_subcommand("new", "Start a project: a small game with assets and a test");
    add_path(app, "DIR", options->folder, "Its folder, which names the game; nothing in it is overwritten");
    app.callback([options] { std::cout << new_project(*options); });
}

void add_dev(CLI::App& parent) {
    const auto words = std::make_shared<std::vector<std::string>>();
    CLI::App& app = *parent.add_subcommand("dev", "Play the game in this folder, and rebuild it as you edit its code");
    app.add_option("GAME", *words, "Which game, if the project has several; and after --, flags for the game");
    app.callback([words] {
        const bool names_game = !words->empty() && !words->front().starts_with('-');
        dev({names_game ? words->front() : "", {words->begin() + (names_game ? 1 : 0), words->end()}});
    });
}

void add_render(CLI::App& parent) {
    const auto options = std::make_shared<RenderOptions>();
    CLI::App& app = *parent.add_subcommand("render", "Draw a file as the engine sees it");
    add_path(app, "FILE", options->file,
             "An image, a nine-patch, a font, a sprite, an atlas, a model, a Tiled map or an LDtk project");
    add_path(app, "-o,--output", options->output, "The PNG file to write");
    const auto set_frame = [options](const std::string& text) {
        options->frame = whole_number("--frame", text, 0, 1'000'000);
    };
    app.add_option_function<std::string>(
           "--frame", set_frame,
           "A frame of a sprite, an atlas or a GIF, from 0; for a map, the tick of its animations")
        ->type_name("N");
    app.add_option("--level", options->level, "An LDtk level; by default the first")->type_name("NAME");
    app.add_option("--layer", options->layer, "Only this layer or group, even if it is hidden")->type_name("NAME");
    const auto set_size = [options](const std::string& text) {
        const std::size_t cross = text.find('x');
        if (cross == std::string::npos) throw CLI::ValidationError("--size needs a width and a height, as in 320x180");
        options->size = {whole_number("--size", text.substr(0, cross), 1, Image::max_side),
                         whole_number("--size", text.substr(cross + 1), 1, Image::max_side)};
    };
    app.add_option_function<std::string>(
           "--size", set_size,
           "Only this much, from the top-left corner; a nine-patch stretches to it, and text wraps to it")
        ->type_name("WxH");
    app.add_option("--text", options->text, "What to write in a font; by default a sample")->type_name("TEXT");
    const auto set_font_size = [options](const std::string& text) {
        options->font_size = whole_number("--font-size", text, 1, 512);
    };
    app.add_option_function<std::string>("--font-size", set_font_size, "Of a TTF or OTF font, in pixels; 32 by default")
        ->type_name("N");
    const auto set_weight = [options](const std::string& text) {
        options->weight = whole_number("--weight", text, 1, 1000);
    };
    app.add_option_function<std::string>("--weight", set_weight, "A variable font's weight, such as 700 for bold")
        ->type_name("N");
    app.add_option("--instance", options->instance, "A variable font's named instance, as inspect lists them")
        ->type_name("NAME");
    app.add_flag("--objects", options->objects, "Draw a Tiled map's tile objects too");
    app.callback([options] { render(*options); });
}

void add_check(CLI::App& parent) {
    const auto options = std::make_shared<CheckOptions>();
    CLI::App& app = *parent.add_subcommand("check", "Load every asset, and list all errors; exit 1 if there are any");
    add_path(app, "PATH", options->path, "A folder, a pack or one file");
    app.add_flag("--all-warnings", options->all_warnings,
                 "List every warning, and not only the first few of each kind");
    app.callback([options] { std::cout << check(*options) << '\n'; });
}

void add_pack(CLI::App& parent) {
    const auto options = std::make_shared<PackOptions>();
    CLI::App& app = *parent.add_subcommand("pack", "Make a ZIP pack of a folder");
    add_path(app, "DIR", options->folder, "The folder; hidden files are left out");
    add_path(app, "-o,--output", options->output, "The pack to write");
    // Not on standard output, where the pack itself may be going.
    app.callback([options] { std::cerr << pack(*options) << '\n'; });
}

void add_inspect(CLI::App& parent) {
    const auto options = std::make_shared<InspectOptions>();
    CLI::App& app = *parent.add_subcommand("inspect", "Describe a file as JSON, on standard output");
    add_path(app, "FILE", options->file,
             "What render takes; or a tile set, a template, a sound, a translation, a pack or a replay");
    app.callback([options] { std::cout << inspect(*options) << '\n'; });
}

void add_diff(CLI::App& parent) {
    const auto options = std::make_shared<DiffOptions>();
    CLI::App& app = *parent.add_subcommand("diff", "Compare two images; exit 1 if they differ");
    add_path(app, "EXPECTED", options->expected, "The image as it should be");
    add_path(app, "ACTUAL", options->actual, "The image to check");
    add_path(app, "-o,--output", options->compare.failures,
             "The folder for a failure's pictures; failed-frames by default")
        ->required(false);
    app.add_option("--tolerance", options->compare.tolerance, "By how many levels a channel may differ")
        ->check(CLI::Range(0, 255));
    app.callback([options] { std::cout << diff(*options) << '\n'; });
}

void add_shrink(CLI::App& parent) {
    const auto options = std::make_shared<ShrinkOptions>();
    CLI::App& app = *parent.add_subcommand("shrink", "Reduce a failing replay to a short one that fails the same way");
    add_path(app, "REPLAY", options->replay, "The replay that makes the game fail");
    add_path(app, "-o,--output", options->output, "The replay to write");
    app.add_option("--timeout", options->timeout,
                   "The seconds without progress after which a run counts as hanging; 60 by default")
        ->check(CLI::Range(0.1, 1e6));
    app.add_option("GAME", options->game, "After --, the game's program and any arguments of its own")->required();
    app.callback([options] { std::cout << shrink(*options) << '\n'; });
}

void add_relay(CLI::App& parent) {
    const auto options = std::make_shared<RelayOptions>();
    CLI::App& app = *parent.add_subcommand("relay", "Run a relay for online play, until Ctrl+C or SIGTERM");
    app.add_option("--listen", options->listen, "Where to take WebSockets; port 0 picks a free one")
        ->required()
        ->type_name("ADDRESS:PORT");
    app.add_option("--udp", options->udp, "Where to take UDP, or \"off\"; by default the same place")
        ->type_name("ADDRESS:PORT");
    add_path(app, "--web", options->web_build, "Also serve a game's web build, from this folder or ZIP file")
        ->required(false);
    app.add_option("--max-rooms", options->max_rooms, "How many matches it takes at once; 1000 by default")
        ->check(CLI::Range(1, 100'000));
    app.add_option("--max-rooms-per-address", options->max_rooms_for_an_address,
                   "How many of them one address may host; 32 by default")
        ->check(CLI::Range(1, 100'000));
    app.callback([options] { relay(*options); });
}

/// CLI11 reports a missing argument before an unknown one, though the second is usually the cause of the first.
std::string explain(const CLI::App& app, const CLI::ParseError& error) {
    const std::vector<std::string> unknown = app.remaining(true);
    const bool has_command = !app.get_subcommands().empty();
    if (unknown.empty()) return has_command ? error.what() : "name a command";
    const char* kind = unknown[0].starts_with('-') ? "flag" : has_command ? "argument" : "command";
    return std::string("unknown ") + kind + " \"" + unknown[0] + '"';
}

int report(int exit_code, const std::string& message) {
    std::cerr << "parlor: " << message << '\n';
    return exit_code;
}

int run(int argc, char** argv) {
    CLI::App app("Starts a game, and looks at its files with the engine's own loaders.", "parlor");
    app.set_version_flag("--version", "parlor " PARLOR_VERSION);
    app.require_subcommand(1);
    add_new(app, path_of(argv[0]));
    add_dev(app);
    add_render(app);
    add_inspect(app);
    add_check(app);
    add_pack(app);
    add_diff(app);
    add_shrink(app);
    add_relay(app);
    app.footer("Exit codes: 0; 1 for an error; 2 for bad flags.");

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
    } catch (const CLI::ParseError& error) {
        return report(exit_bad_flags, explain(app, error) + "\n\n" + app.help());
    } catch (const std::bad_alloc&) {
        return report(exit_error, "out of memory");
    } catch (const std::exception& error) {
        return report(exit_error, error.what());
    }
    return std::cout.flush() ? 0 : report(exit_error, "standard output cannot be written");
}

}  // namespace
}  // namespace parlor::command

int main(int argc, char** argv) { return parlor::command::run(argc, argv); }
