#include "engine/replay/replay.hpp"

#include "engine/simulation/simulation.hpp"

#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "engine/launch/launch.hpp"
#include "engine/replay/blocks.hpp"
#include "engine/replay/reveals.hpp"
#include "files/large_files.hpp"
#include "parlor/files/file.hpp"

namespace parlor::replay {
namespace {

void check_settings(const Header& header) {
    const auto [width, height] = header.canvas;
    if (width < 1 || height < 1 || width > detail::max_canvas_side || height > detail::max_canvas_side) {
        fail("its canvas is {}x{}", width, height);
    }
    if (header.tick_rate < 1 || header.tick_rate > Launch::max_tick_rate) fail("its tick rate is {}", header.tick_rate);
}

/// Counts the ticks, finds the ending, and keeps the entries that are whole.
void read_entries(std::string_view bytes, bool is_cut, Replay& replay) {
    std::string_view rest = bytes;
    std::size_t answers = 0;
    bool tick_may_go_on = false;
    bool has_reveals = false;
    while (!rest.empty() && !replay.ending) {
        if (starts_after_a_tick(rest)) tick_may_go_on = false;
        std::string_view after = rest;
        Entry entry;
        try {
            entry = decode_entry(after);
        } catch (const CutShort&) {
            is_cut = true;
            break;
        }
        rest = after;
        has_reveals = has_reveals || std::holds_alternative<Reveal>(entry);

        if (const auto* tick = std::get_if<Tick>(&entry)) {
            if (tick->quiet_ticks >= static_cast<std::uint64_t>(Launch::max_ticks - replay.ticks)) {
                fail("it has more than {} ticks", Launch::max_ticks);
            }
            replay.ticks += static_cast<std::int64_t>(tick->quiet_ticks) + 1;
            tick_may_go_on = true;
        } else if (const auto* ending = std::get_if<Ending>(&entry)) {
            if (ending->kind > Ending::Kind::crash) fail("its ending is of no known kind");
            // Another thread may write a little more while one crashes.
            if (!rest.empty() && ending->kind != Ending::Kind::crash) fail("it goes on after its end");
            replay.ending = *ending;
        } else if (Replay::counts_as_answer(entry) && ++answers > Replay::max_answers) {
            fail("it has more than {} answers and assets", Replay::max_answers);
        }
    }
    // Format 1 is from engines whose events always included text.
    if (replay.version == 1) encode(replay.entries, Answer{Replay::text_events_setting, false, "on"});
    const std::string_view whole = bytes.substr(0, bytes.size() - rest.size());
    has_reveals ? replay.entries += apply_reveals(whole) : replay.entries += whole;
    if (!is_cut) return;
    replay.ending.reset();
    // The lost bytes may have held that tick's answers.
    if (tick_may_go_on) --replay.ticks;
}

Replay read_replay(std::string_view file) {
    const Stream stream = read_stream(file);
    Replay replay{.version = stream.version};
    try {
        std::string_view bytes = stream.bytes;
        replay.header = decode_header(bytes);
        check_settings(replay.header);
        read_entries(bytes, stream.is_cut, replay);
    } catch (const CutShort&) {
        fail("the replay is cut short, before its play starts");
    } catch (const Error& error) {
        fail("the replay is damaged: {}", error.what());
    }
    return replay;
}

}  // namespace

Replay Replay::parse(std::string_view file, const std::string& name) {
    try {
        Replay replay = read_replay(file);
        replay.name = name;
        return replay;
    } catch (const Error& error) {
        fail("{}: {}", name, error.what());
    } catch (const std::bad_alloc&) {
        refuse_memory(name);
    }
}

Replay Replay::load(const std::filesystem::path& path) {
    return parse(as_text(read_file(path, max_bytes)), to_utf8(path));
}

void Replay::for_each_entry(FunctionRef<void(Entry& entry, std::int64_t tick)> visit) const {
    std::int64_t latest = -1;
    for (std::string_view rest = entries; !rest.empty();) {
        Entry entry = decode_entry(rest);
        if (const auto* tick = std::get_if<Tick>(&entry)) latest += static_cast<std::int64_t>(tick->quiet_ticks) + 1;
        if (latest >= ticks) return;
        visit(entry, latest);
    }
}

}  // namespace parlor::replay
