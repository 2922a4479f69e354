#include <fmt/format.h>
#include <hwy/targets.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "chart.hpp"
#include "report.hpp"

int main(int argc, char** argv) {
    const std::vector<bench::Scene> scenes = bench::make_scenes();
    const std::vector<bench::Duel> duels = bench::make_duels();
    std::vector<std::string> names;
    std::ranges::transform(scenes, std::back_inserter(names), &bench::Scene::name);
    std::ranges::transform(duels, std::back_inserter(names), &bench::Duel::name);
    names.emplace_back("phones");

    std::vector<std::string> chosen;
    bench::MeasureOptions options;
    std::filesystem::path chart;
    bool as_json = false;
    bool on_gpu = false;
    bool without_avx512 = false;
    CLI::App app("Times Parlor's renderer beside SDL and pixman, and its other work beside baselines.", "./dev bench");
    app.add_option("row", chosen, "The rows to run; all by default")->check(CLI::IsMember(names));
    app.add_option("--rounds", options.rounds, "How many turns each contender gets")->check(CLI::Range(1, 1000));
    app.add_option("--pictures", options.pictures, "Save what each contender drew in this folder")
        ->check(CLI::ExistingDirectory);
    app.add_option("--chart", chart, "Save a chart of the scenes' ratios as this PNG file");
    app.add_flag("--gpu", on_gpu, "Run only the first six scenes, on the GPU beside SDL's OpenGL renderer");
    app.add_flag("--no-avx512", without_avx512, "Use the AVX2 kernels, on a processor that has better");
    app.add_flag("--json", as_json, "Print JSON, not a table");

    try {
        app.parse(argc, argv);
        if (without_avx512) hwy::DisableTargets(HWY_AVX3_DL);
        const auto is_chosen = [&](const std::string& name) {
            return chosen.empty() || std::ranges::count(chosen, name) > 0;
        };
        if (on_gpu) {
            std::vector<bench::GpuResult> results;
            for (const bench::Scene& scene : scenes) {
                if (is_chosen(scene.name) && scene.is_regular()) results.push_back(bench::measure_gpu(scene, options));
            }
            as_json ? bench::print_gpu_json(results) : bench::print_gpu_table(results);
            return 0;
        }
        std::vector<bench::Result> results;
        for (const bench::Scene& scene : scenes) {
            if (!is_chosen(scene.name)) continue;
            if (!as_json && results.empty()) bench::print_heading();
            results.push_back(bench::measure(scene, options));
            if (!as_json) bench::print_row(results.back());
        }
        if (!chart.empty()) bench::chart_of(results).save(chart);
        std::vector<bench::DuelResult> duel_results;
        for (const bench::Duel& duel : duels) {
            if (!is_chosen(duel.name)) continue;
            if (!as_json && duel_results.empty()) {
                if (!results.empty()) fmt::print("\n");
                bench::print_duel_heading();
            }
            duel_results.push_back(bench::measure(duel, options.rounds));
            if (!as_json) bench::print_row(duel_results.back());
        }
        std::optional<bench::PhonesResult> phones;
        if (is_chosen("phones")) phones = bench::measure_phones(options.rounds);
        if (phones && !as_json) bench::print_phones(*phones);
        if (as_json) bench::print_json(results, duel_results, phones);
        return 0;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    } catch (const parlor::Error& error) {
        fmt::print(stderr, "bench: {}\n", error.what());
        return 1;
    }
}
