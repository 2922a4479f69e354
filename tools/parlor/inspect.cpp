#include <algorithm>
#include <map>

#include "core/log.hpp"
#include "disk_around.hpp"
#include "file_kinds.hpp"
#include "parlor/files.hpp"
#include "report.hpp"
#include "subcommands.hpp"
#include "translations.hpp"

namespace parlor::command {
namespace {

using command::describe;

Report describe(const SoundDocument& sound) {
    const detail::audio::LoopPoints loop = sound.survey.loop.within(sound.survey.frames);
    return {
        {"kind", "sound"},
        {"format", sound.format},
        {"sample_rate", sound.sample_rate},
        {"channels", sound.channels},
        {"frames", sound.survey.frames},
        {"seconds", static_cast<double>(sound.survey.frames) / sound.sample_rate},
        {"loop_start", loop.start},
        {"loop_end", loop.end},
        {"peak", sound.survey.peak},
        {"rms", sound.survey.rms()},
    };
}

Report describe(const detail::PoFile& file) {
    return {
        {"kind", "translation"},
        {"format", file.is_compiled ? "mo" : "po"},
        {"language", file.language},
        {"plural_forms", file.rule.forms()},
        {"entries", file.entries.size()},
        {"translated", std::ranges::count_if(file.entries, &detail::PoEntry::is_translated)},
        {"fuzzy", std::ranges::count(file.entries, true, &detail::PoEntry::is_fuzzy)},
    };
}

Report describe(const PackDocument& pack) {
    Report files = Report::array();
    for (const std::string& path : pack.files->walk())
        files.push_back({{"path", path}, {"size", pack.files->read(path).size()}});
    return {{"kind", "pack"}, {"files", files}};
}

Report describe(const std::optional<replay::Ending>& ending) {
    if (!ending) return {{"kind", "cut short"}};
    if (ending->kind == replay::Ending::Kind::finished) return {{"kind", "finished"}};
    return {{"kind", ending->kind == replay::Ending::Kind::error ? "error" : "crash"},
            {"message", ending->message},
            {"in_draw", ending->in_draw}};
}

Report describe(const std::vector<replay::NamedText>& values) {
    std::map<std::string, std::string> texts;
    for (const auto& [name, text] : values) texts[name] = text;
    return texts;
}

Report describe(const replay::Replay& replay) {
    std::int64_t events = 0;
    std::int64_t checks = 0;
    std::int64_t checksums = 0;
    std::map<std::string, std::int64_t> kinds;
    std::map<std::string, std::int64_t> questions;
    std::vector<std::string> assets;
    replay::Check last_check;
    replay.for_each_entry([&](replay::Entry& entry, std::int64_t /*tick*/) {
        if (const auto* tick = std::get_if<replay::Tick>(&entry)) {
            events += std::ssize(tick->events);
            for (const Event& event : tick->events) ++kinds[std::string(replay::kind_of(event))];
        }
        if (auto* check = std::get_if<replay::Check>(&entry)) {
            ++checks;
            if (!check->is_digest()) last_check = std::move(*check);
        }
        if (std::holds_alternative<replay::Checksum>(entry)) ++checksums;
        if (const auto* answer = std::get_if<replay::Answer>(&entry)) ++questions[answer->question];
        if (const auto* asset = std::get_if<replay::Asset>(&entry)) assets.push_back(asset->name);
    });
    if (!replay.ending) warn("{}: the replay is cut short", replay.name);

    const replay::Header& header = replay.header;
    return {
        {"kind", "replay"},
        {"format", replay.version},
        {"game", header.game_id},
        {"game_version", header.game_version},
        {"engine_version", header.engine_version},
        {"seed", header.seed},
        {"canvas", {{"w", header.canvas.w}, {"h", header.canvas.h}}},
        {"y_axis", header.y_is_up ? "up" : "down"},
        {"tick_rate", header.tick_rate},
        {"flags", describe(header.flags)},
        {"ticks", replay.ticks},
        {"seconds", static_cast<double>(replay.ticks) / header.tick_rate},
        {"events", events},
        {"events_by_kind", kinds},
        {"answers", questions},
        {"assets", assets},
        {"checks", checks},
        {"checksums", checksums},
        {"last_check", describe(last_check.values)},
        {"ending", describe(replay.ending)},
    };
}

}  // namespace

std::string inspect(const InspectOptions& options) {
    Report report{{"file", to_utf8(options.file)}};
    if (kind_by_name(to_utf8(options.file)) == FileKind::translation) {
        const DiskAround disk(options.file);
        report.update(describe(read_translation(disk, disk.path())));
    } else {
        report.update(std::visit([](const auto& document) { return describe(document); },
                                 open_document(options.file, {.resolve_files = false})));
    }
    // A file's name need not be UTF-8, but JSON must be.
    return report.dump(2, ' ', false, Report::error_handler_t::replace);
}

}  // namespace parlor::command
