#include <CLI/CLI.hpp>
#include <iostream>
#include <memory>
#include <new>

#include "files/names.hpp"
#include "subcommands.hpp"

namespace parlor::command {
namespace {

constexpr int exit_error = 1;
constexpr int exit_bad_flags = 2;

CLI::Option* add_path(CLI::App& app, const std::string& name, std::filesystem::path& path, const std::string& help) {
    const auto store = [&path](const std::string& utf8) { path = path_of(utf8); };
    return app.add_option_function<std::string>(name, store, help)->required()->type_name("PATH");
}

void add_render(CLI::App& parent) {
    const auto options = std::make_shared<RenderOptions>();
    CLI::App& app = *parent.add_subcommand("render", "Draw a file as the engine sees it");
    add_path(app, "FILE", options->file, "A PNG, JPEG, BMP or TGA image");
    add_path(app, "-o,--output", options->output, "The PNG file to write");
    app.callback([options] { render(*options); });
}

void add_inspect(CLI::App& parent) {
    const auto options = std::make_shared<InspectOptions>();
    CLI::App& app = *parent.add_subcommand("inspect", "Describe a file as JSON, on standard output");
    add_path(app, "FILE", options->file, "A replay, or a PNG, JPEG, BMP or TGA image");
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
    CLI::App app("Looks at a game's files with the engine's own loaders.", "parlor");
    app.set_version_flag("--version", "parlor " PARLOR_VERSION);
    app.require_subcommand(1);
    add_render(app);
    add_inspect(app);
    add_diff(app);
    add_shrink(app);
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
