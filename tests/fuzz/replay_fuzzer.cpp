#include <cstdlib>

#include "core/bytes.hpp"
#include "engine/replay/blocks.hpp"
#include "engine/replay/held_input.hpp"
#include "engine/replay/playback.hpp"
#include "parlor/input/input.hpp"

namespace {

using namespace parlor;

// Any bytes give either an error that names the file, or ticks that Input can take.
void try_file(std::string_view file) {
    replay::Replay replay;
    try {
        replay = replay::Replay::parse(file, "r");
    } catch (const Error& error) {
        if (!std::string_view(error.what()).starts_with("r: ")) std::abort();
        return;
    }
    replay::Playback playback(replay);
    replay::HeldInput held;
    Input input;
    std::vector<Event> events = replay.header.opening;
    for (std::int64_t tick = 0; tick <= std::min<std::int64_t>(replay.ticks, 300); ++tick) {
        for (const Event& event : events) held.add(event);
        try {
            input.advance(events);
        } catch (const Error& error) {
            if (!std::string_view(error.what()).starts_with("there is no ")) std::abort();
        }
        if (!(input.axis("move").length() <= 1)) std::abort();
        playback.next_tick(events);
    }
    held.release(events);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes = as_text({data, size});
    try_file(bytes);
    // Checksums keep a fuzzer out of the stream, so the bytes are also tried as one: whole, and after a good header.
    std::string header;
    replay::encode(header, replay::Header{});
    for (const std::string& stream : {std::string(bytes), header + std::string(bytes)}) {
        std::string file = replay::signature();
        replay::append_plain_blocks(file, stream, 0);
        try_file(file);
    }
    return 0;
}
