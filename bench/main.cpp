#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "report.hpp"

int main(int argc, char** argv) {
    const std::vector<bench::Scene> scenes = bench::make_scenes();
    std::vector<std::string> names(scenes.size());
    std::ranges::transform(scenes, names.begin(), &bench::Scene::name);

    std::vector<std::string> chosen;
    bench::MeasureOptions options;
    bool as_json = false;
    CLI::App app("Times Parlor's software renderer beside SDL and pixman.", "./dev bench");
    app.add_option("scene", chosen, "The scenes to run; all by default")->check(CLI::IsMember(names));
    app.add_option("--rounds", options.rounds, "How many turns each contender gets")->check(CLI::Range(1, 1000));
    app.add_option("--pictures", options.pictures, "Save what each contender drew in this folder")
        ->check(CLI::ExistingDirectory);
    app.add_flag("--json", as_json, "Print JSON, not a table");

    try {
        app.parse(argc, argv);
        if (!as_json) bench::print_heading();
        std::vector<bench::Result> results;
        for (const bench::Scene& scene : scenes) {
            if (!chosen.empty() && std::ranges::count(chosen, scene.name) == 0) continue;
            results.push_back(bench::measure(scene, options));
            if (!as_json) bench::print_row(results.back());
        }
        if (as_json) bench::print_json(results);
        return 0;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    } catch (const parlor::Error& error) {
        fmt::print(stderr, "bench: {}\n", error.what());
        return 1;
    }
}
