#include <fmt/format.h>
#include <hwy/targets.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "report.hpp"
#include "scenes/chart.hpp"

namespace {

struct Request {
    std::vector<std::string> rows;
    bench::MeasureOptions options;
    std::filesystem::path chart;
    std::filesystem::path old_games;
    std::filesystem::path web_builds;
    int scale = 1;
    bool as_json = false;

    /// A name that ends with a dash stands for all that start with it.
    static bool names(const std::string& pattern, const std::string& row) {
        return pattern.ends_with('-') ? row.starts_with(pattern) : row == pattern;
    }
    bool wants(const std::string& row) const {
        return rows.empty() || std::ranges::any_of(rows, [&](const std::string& each) { return names(each, row); });
    }
};

/// Measures the rows of one kind that were asked for, and prints each as it comes.
template <typename Row, typename Setting, typename Result>
void measure_rows(const Request& request, const std::vector<Row>& rows, const Setting& setting, void (*print_heading)(),
                  std::vector<Result>& results) {
    for (const Row& row : rows) {
        if (!request.wants(row.name)) continue;
        if (!request.as_json && results.empty()) print_heading();
        results.push_back(bench::measure(row, setting));
        if (!request.as_json) bench::print_row(results.back());
    }
}

void run_on_gpu(const Request& request) {
    std::vector<bench::GpuResult> results;
    for (const bench::Scene& scene : bench::make_scenes()) {
        if (request.wants(scene.name) && scene.is_regular() && scene.source == bench::Source::calls)
            results.push_back(bench::measure_gpu(scene, request.options));
    }
    request.as_json ? bench::print_gpu_json(results) : bench::print_gpu_table(results);
}

void run_rows(const Request& request) {
    const std::vector<bench::Scene> scenes = bench::make_scenes();
    const std::vector<bench::Duel> duels = bench::make_duels(request.old_games);
    bench::Features features = bench::make_features(request.web_builds);
    for (bench::Feature& feature : features) feature.large *= request.scale;
    std::vector<std::string> names{"phones"};
    std::ranges::transform(scenes, std::back_inserter(names), &bench::Scene::name);
    std::ranges::transform(duels, std::back_inserter(names), &bench::Duel::name);
    std::ranges::transform(features, std::back_inserter(names), &bench::Feature::name);
    for (const std::string& row : request.rows) {
        if (std::ranges::none_of(names, [&](const std::string& name) { return Request::names(row, name); }))
            throw parlor::Error(fmt::format("there is no row \"{}\"; try one of: {}", row, fmt::join(names, " ")));
    }

    bench::Results results;
    const int rounds = request.options.rounds;
    measure_rows(request, scenes, request.options, bench::print_scene_heading, results.scenes);
    if (!request.chart.empty()) bench::chart_of(results.scenes).save(request.chart);
    measure_rows(request, duels, rounds, bench::print_duel_heading, results.duels);
    measure_rows(request, features, rounds, bench::print_feature_heading, results.features);
    if (request.wants("phones")) results.phones = bench::measure_phones(rounds);
    if (request.as_json) return bench::print_json(results);
    if (results.phones) bench::print_phones(*results.phones);
    bench::print_ranking(results.ranked());
}

}  // namespace

int main(int argc, char** argv) {
    Request request;
    bool on_gpu = false;
    bool without_avx512 = false;
    CLI::App app("Times each of Parlor's features beside a peer or a floor, and ranks them by their targets.",
                 "./dev bench");
    app.add_option("row", request.rows, "The rows to run, or a start such as load-; all by default");
    app.add_option("--rounds", request.options.rounds, "How many turns each contender gets")
        ->check(CLI::Range(1, 1000));
    app.add_option("--scale", request.scale, "Multiply the large size of each feature by this")
        ->check(CLI::Range(1, 100));
    app.add_option("--pictures", request.options.pictures, "Save what each contender drew in this folder")
        ->check(CLI::ExistingDirectory);
    app.add_option("--chart", request.chart, "Save a chart of the scenes' ratios as this PNG file");
    app.add_option("--old-games", request.old_games,
                   "bench-games as built on release 1.0.0; ./dev bench full gives it");
    app.add_option("--web-builds", request.web_builds, "The folder of the web builds; ./dev bench full gives it");
    app.add_flag("--gpu", on_gpu, "Run only the first six scenes, on the GPU beside SDL's OpenGL renderer");
    app.add_flag("--no-avx512", without_avx512, "Use the AVX2 kernels, on a processor that has better");
    app.add_flag("--json", request.as_json, "Print JSON, not tables");

    try {
        app.parse(argc, argv);
        if (without_avx512) hwy::DisableTargets(HWY_AVX3_DL);
        on_gpu ? run_on_gpu(request) : run_rows(request);
        return 0;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    } catch (const parlor::Error& error) {
        fmt::print(stderr, "bench: {}\n", error.what());
        return 1;
    }
}
