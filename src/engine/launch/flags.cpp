#include <fmt/format.h>

#include <fmt/ranges.h>
#include "engine/simulation/simulation.hpp"

#include <CLI/CLI.hpp>
#include <charconv>
#include <limits>

#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/suggest.hpp"
#include "engine/loop/online.hpp"
#include "files/names.hpp"
#include "parlor/files/file.hpp"

namespace parlor {

Flag::Flag(std::string name, bool& variable, std::string help)
    : name_(std::move(name)), help_(std::move(help)), switch_(&variable) {}
Flag::Flag(std::string name, int& variable, std::string help)
    : name_(std::move(name)), help_(std::move(help)), number_(&variable) {}
Flag::Flag(std::string name, std::string& variable, std::string help)
    : name_(std::move(name)), help_(std::move(help)), text_(&variable) {}

namespace detail {

class FlagParser {
public:
    explicit FlagParser(Launch& launch)
        : launch_(launch),
          config_(launch.config),
          app_(config_.version.empty() ? config_.title : config_.title + " " + config_.version,
               program_name(config_.args)) {
        app_.set_help_flag("-h,--help", "Print this help");
        app_.allow_extras();
        app_.allow_windows_style_options(false);
        app_.get_formatter()->column_width(24);
        // So that a player can override a flag that a launcher passes.
        app_.option_defaults()->take_last();
        add_standard_flags();
        if (make_online_session != nullptr) add_online_flags();
        for (const Flag& flag : config_.flags) add_game_flag(flag);
    }

    void parse() {
        try {
            app_.parse(config_.args.count, config_.args.values);
        } catch (const CLI::CallForHelp&) {
            throw HelpWanted(app_.help());
        } catch (const CLI::ParseError& error) {
            throw BadFlag(error.what());
        }
        if (app_.remaining_size() > 0) refuse_unknown(app_.remaining().front());
        launch_.has_save_dir_flag = app_.count("--save-dir") > 0;
        if (no_flight_recorder_) config_.flight_recorder = false;
        if (launch_.gif_from > 0 && launch_.gif.empty()) throw BadFlag("--gif-from needs a --gif to write");
        if (launch_.seek && replay_.empty() && !launch_.dev) throw BadFlag("--seek needs a --replay to seek in");
        if (launch_.seek && config_.headless && !launch_.dev)
            throw BadFlag("--seek is for a window; use --frames to stop a headless run");
        check_files_differ();
        check_online_flags();
        if (launch_.dev && (!replay_.empty() || !launch_.record.empty() || launch_.online))
            throw BadFlag(
                "parlor dev records and replays the play itself, so it takes no --record, --replay, --host or --join");
        if (!replay_.empty()) load_replay();
        for (const Flag& flag : config_.flags) launch_.game_flags.push_back({flag.name_, value_of(flag)});
    }

    static void adopt(Launch& launch, std::span<const replay::NamedText> values) {
        launch.game_flags.clear();
        for (const Flag& flag : launch.config.flags) {
            const auto given = std::ranges::find(values, flag.name_, &replay::NamedText::name);
            if (given != values.end()) assign(flag, given->text);
            launch.game_flags.push_back({flag.name_, value_of(flag)});
        }
    }

private:
    using Setter = std::function<void(const std::string&)>;

    void check_files_differ() const {
        namespace fs = std::filesystem;
        const std::array<std::pair<const char*, fs::path>, 9> files{{{"--replay", replay_},
                                                                     {"--script", launch_.script},
                                                                     {"--record", launch_.record},
                                                                     {"--capture", launch_.capture},
                                                                     {"--hashes", launch_.hashes},
                                                                     {"--checksums", launch_.checksums},
                                                                     {"--gif", launch_.gif},
                                                                     {"--profile", launch_.profile},
                                                                     {"--wav", launch_.wav}}};
        std::error_code ignored;
        const auto resolved = [&](const fs::path& path) {
            return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
        };
        for (auto first = files.begin(); first != files.end(); ++first) {
            const auto& [flag, path] = *first;
            if (path.empty() || fs::is_other(path, ignored)) continue;
            for (auto second = first + 1; second != files.end(); ++second) {
                if (second->second.empty()) continue;
                if (!fs::equivalent(path, second->second, ignored) && resolved(path) != resolved(second->second))
                    continue;
                throw BadFlag(fmt::format("{} is the file of both {} and {}, and would be overwritten", to_utf8(path),
                                          flag, second->first));
            }
        }
    }

    void load_replay() {
        launch_.replay = std::make_shared<replay::Replay>(replay::Replay::load(replay_));
        const replay::Header& header = launch_.replay->header;
        if (app_.count("--seed") > 0 && config_.seed != header.seed)
            warn("a replay has its own seed; --seed is ignored");
        for (const Flag& flag : config_.flags) {
            const auto recorded = std::ranges::find(header.flags, flag.name_, &replay::NamedText::name);
            if (recorded == header.flags.end() || recorded->text == value_of(flag)) continue;
            if (app_.count(flag.name_) == 0) {
                assign(flag, recorded->text);
            } else {
                warn("{}: it was recorded with {}={}, and may play differently", launch_.replay->name, flag.name_,
                     printable(recorded->text));
            }
        }
    }

    static std::string value_of(const Flag& flag) {
        if (flag.switch_ != nullptr) return *flag.switch_ ? "true" : "false";
        return flag.number_ != nullptr ? std::to_string(*flag.number_) : *flag.text_;
    }

    static void assign(const Flag& flag, const std::string& value) {
        if (flag.switch_ != nullptr) *flag.switch_ = value == "true";
        if (flag.number_ != nullptr) std::from_chars(value.data(), value.data() + value.size(), *flag.number_);
        if (flag.text_ != nullptr) *flag.text_ = value;
    }

    void add_standard_flags() {
        add_switch("--headless", "Run with no window or devices, as fast as it goes", config_.headless);
        add_number<std::int64_t>("--frames", "Stop after N ticks", 0, Launch::max_ticks,
                                 [this](std::int64_t frames) { launch_.frames = frames; });
        add_number<std::uint64_t>("--seed", "Seed the random numbers", 0, std::numeric_limits<std::uint64_t>::max(),
                                  [this](std::uint64_t seed) { config_.seed = seed; });
        const Size canvas = config_.canvas;
        add_number<int>("--scale", "Open a window N times the size of the canvas", 1,
                        detail::max_canvas_side / std::max(canvas.w, canvas.h),
                        [this, canvas](int scale) { config_.window = {canvas.w * scale, canvas.h * scale}; });
        add_switch("--fullscreen", "Start in fullscreen; F11 or Alt+Enter switches", config_.fullscreen);
        add_switch("--mute", "Play no sound", config_.mute);
        add_path("--save-dir", "DIR", "Keep saves and recent plays in this folder, even with --monkey or --script",
                 config_.save_dir);
        add_path("--assets", "PATH", "Look for assets in this folder or pack first", launch_.assets);
        add_switch("--hot-reload", "Load assets again when their files change", config_.hot_reload);
        add_choice("--backend", "The renderer", {{"software", Backend::software}, {"gpu", Backend::gpu}},
                   config_.backend);
        add_number<int>("--threads", "Draw with N threads; 0 is automatic", 0, GraphicsOptions::max_threads,
                        [this](int threads) { config_.threads = threads; });
        add_choice("--simd", "The instructions to draw with", {{"scalar", Simd::scalar}, {"best", Simd::best}},
                   config_.simd);
        add_path("--script", "FILE", "Take input from a script", launch_.script);
        add_switch("--monkey", "Play with seeded random input", launch_.monkey);
        add_path("--record", "FILE", "Write a replay", launch_.record);
        add_path("--replay", "FILE", "Play a replay", replay_);
        add_number<std::int64_t>("--seek", "Open the replay's window paused, after N ticks", 0, Launch::max_ticks,
                                 [this](std::int64_t tick) { launch_.seek = tick; });
        add_switch("--no-flight-recorder", "Keep no replay of this play", no_flight_recorder_);
        add_path("--gif", "OUT.gif", "Save the run as an animation", launch_.gif);
        add_number<std::int64_t>("--gif-from", "Start that animation at tick N", 0, Launch::max_ticks,
                                 [this](std::int64_t tick) { launch_.gif_from = tick; });
        add_path("--wav", "OUT.wav", "Save the run's sound", launch_.wav);
        add_path("--capture", "OUT.png", "Save the last frame, unscaled", launch_.capture);
        add_path("--hashes", "FILE", "Write each tick and a hash of its frame", launch_.hashes);
        if (is_free("--checksums"))
            add_path("--checksums", "FILE", "Write each tick and the checksum of its simulation", launch_.checksums);
        if (is_free("--sync-test"))
            add_switch("--sync-test", "Roll back in every tick, and fail at the first difference", launch_.sync_test);
        if (is_free("--profile"))
            add_path("--profile", "FILE", "Write the profiler's trace, which Perfetto opens", launch_.profile);
        // The help leaves out a flag that is in no group.
        app_.add_option_function<std::string>(DevFolder::flag,
                                              [this](const std::string& text) { launch_.dev.emplace(path_of(text)); })
            ->group("");
        if (is_free("--resolution")) {
            app_.add_option_function<std::string>(
                    "--resolution", [this](const std::string& text) { set_resolution(text); },
                    "Draw captures, hashes and headless frames at this resolution")
                ->type_name("WxH");
        }
    }

    /// A game's own flag wins over a standard one that is newer than the game may be.
    bool is_free(std::string_view name) const { return std::ranges::count(config_.flags, name, &Flag::name_) == 0; }

    void add_online_flags() {
        const auto ask_for = [this](OnlineRequest::Kind kind) {
            return [this, kind](const std::string& url) {
                if (online_.kind != OnlineRequest::Kind::lobby && online_.kind != kind)
                    throw BadFlag("give either --host or --join, not both");
                online_.kind = kind;
                online_.url = url;
            };
        };
        if (is_free("--host")) {
            add_value("--host", "[RELAY_URL]", "Start an online match, and print its link",
                      ask_for(OnlineRequest::Kind::host));
            app_.get_option("--host")->expected(0, 1);
        }
        if (is_free("--listen"))
            add_value("--listen", "ADDRESS:PORT", "Where --host listens if it has no relay",
                      [this](const std::string& text) { online_.listen = text; });
        if (is_free("--players")) {
            add_number<int>("--players", "With --host, wait for N machines before the first tick", 1,
                            OnlineRequest::max_machines, [this](int machines) { online_.machines = machines; });
        }
        if (is_free("--invite-phones")) {
            add_value("--invite-phones", "[ADDRESS:PORT]", "In an online match, let phones play at this machine",
                      [this](const std::string& text) { online_.phones = text; });
            app_.get_option("--invite-phones")->expected(0, 1);
        }
        if (is_free("--join")) add_value("--join", "URL", "Join an online match", ask_for(OnlineRequest::Kind::join));
    }

    void check_online_flags() {
        const bool hosts = online_.kind == OnlineRequest::Kind::host;
        if (online_.machines > 0 && !hosts) throw BadFlag("--players needs --host");
        if (!online_.listen.empty() && (!hosts || !online_.url.empty()))
            throw BadFlag("--listen needs --host with no relay's URL");
        if (online_.phones && online_.kind == OnlineRequest::Kind::lobby)
            throw BadFlag("--invite-phones needs --host or --join");
        if (online_.kind == OnlineRequest::Kind::lobby) return;
        if (!replay_.empty() || launch_.sync_test) throw BadFlag("an online match cannot have --replay or --sync-test");
        online_.machines = std::max(online_.machines, 1);
        launch_.online = online_;
    }

    void set_resolution(const std::string& text) {
        Size size;
        const char* const end = text.data() + text.size();
        const char* const cross = std::from_chars(text.data(), end, size.w).ptr;
        const bool is_whole = cross != end && *cross == 'x' && std::from_chars(cross + 1, end, size.h).ptr == end;
        if (!is_whole || std::min(size.w, size.h) < 1 || std::max(size.w, size.h) > detail::max_canvas_side) {
            throw BadFlag(fmt::format("--resolution: \"{}\" is not a size such as 2560x1440, with sides from 1 to {}",
                                      printable(text), detail::max_canvas_side));
        }
        launch_.resolution = size;
    }

    void add_game_flag(const Flag& flag) try {
        if (!flag.name_.starts_with("--")) fail("Config::flags: \"{}\" must start with --", flag.name_);
        if (flag.switch_ != nullptr) {
            add_switch(flag.name_, flag.help_, *flag.switch_);
        } else if (flag.number_ != nullptr) {
            add_number<int>(flag.name_, flag.help_, std::numeric_limits<int>::min(), std::numeric_limits<int>::max(),
                            [&flag](int number) { *flag.number_ = number; });
        } else {
            add_value(flag.name_, "TEXT", flag.help_, [&flag](const std::string& text) { *flag.text_ = text; });
        }
    } catch (const CLI::ConstructionError& error) {
        fail("Config::flags: cannot add \"{}\": {}", flag.name_, error.what());
    }

    void add_switch(const std::string& name, const std::string& help, bool& value) {
        app_.add_flag(name, value, help);
        names_.push_back(name);
    }

    void add_value(const std::string& name, const std::string& kind, const std::string& help, const Setter& set) {
        app_.add_option_function<std::string>(name, set, help)->type_name(kind);
        names_.push_back(name);
    }

    /// CLI11's own conversion would read 010 as eight, and -1 as the largest unsigned number.
    template <typename Number>
    void add_number(const std::string& name, const std::string& help, Number low, Number high,
                    const std::function<void(Number)>& set) {
        add_value(name, "N", help, [=](const std::string& text) {
            Number number = 0;
            const char* end = text.data() + text.size();
            const auto [stop, error] = std::from_chars(text.data(), end, number);
            if (error != std::errc() || stop != end || number < low || number > high) {
                throw BadFlag(fmt::format("{} needs a whole number from {} to {}, not \"{}\"", name, low, high, text));
            }
            set(number);
        });
    }

    template <typename Choice>
    void add_choice(const std::string& name, const std::string& help,
                    const std::vector<std::pair<std::string, Choice>>& choices, Choice& value) {
        std::vector<std::string> words;
        words.reserve(choices.size());
        for (const auto& choice : choices) words.push_back(choice.first);
        add_value(name, fmt::format("{}", fmt::join(words, "|")), help, [=, &value](const std::string& text) {
            const auto found = std::ranges::find(words, text);
            if (found == words.end()) {
                throw BadFlag(fmt::format("{} must be {}, not \"{}\"", name, fmt::join(words, " or "), text));
            }
            value = choices[found - words.begin()].second;
        });
    }

    void add_path(const std::string& name, const std::string& kind, const std::string& help,
                  std::filesystem::path& path) {
        add_value(name, kind, help, [name, &path](const std::string& text) {
            // Otherwise a forgotten name would swallow the next flag.
            if (text.empty() || text.starts_with("--")) {
                throw BadFlag(fmt::format("{} needs a file's name, not \"{}\"", name, text));
            }
            path = path_of(text);
        });
    }

    [[noreturn]] void refuse_unknown(const std::string& word) const {
        const std::string name = word.substr(0, word.find('='));
        if (make_online_session == nullptr && (name == "--host" || name == "--join"))
            throw BadFlag(fmt::format("there is no flag \"{}\", because this game does not link parlor::online", name));
        throw BadFlag(fmt::format("there is no flag \"{}\"{}", name, did_you_mean(name, names_)));
    }

    Launch& launch_;
    Config& config_;
    CLI::App app_;
    std::filesystem::path replay_;
    OnlineRequest online_;
    bool no_flight_recorder_ = false;
    std::vector<std::string> names_{"--help"};
};

}  // namespace detail

using detail::FlagParser;

void apply_flags(Launch& launch) { FlagParser(launch).parse(); }
void adopt_game_flags(Launch& launch, std::span<const replay::NamedText> values) { FlagParser::adopt(launch, values); }

}  // namespace parlor
