#pragma once

#include <optional>
#include <ostream>

#include "audio/codecs/wav_writer.hpp"
#include "audio/devices.hpp"
#include "audio/mixing/queue.hpp"
#include "core/ownership/snapshot_obstacle.hpp"
#include "parlor/audio/recording.hpp"
#include "parlor/core/draw_guard.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor::detail::audio {

/// How a mixer is bound to its engine. By default it is to none.
class Owner {
public:
    virtual ~Owner() = default;

    /// What `outside` gives or throws; or in a replay, what it did then.
    virtual std::string ask(std::string_view /*question*/, FunctionRef<std::string()> outside) { return outside(); }
    virtual bool is_replaying() const { return false; }
    /// Null if there are none, as when headless or in a replay.
    virtual Devices* devices() { return nullptr; }
};

/// The inside of a Recording.
class Recorder {
public:
    /// Opens the microphone, unless there is a stand-in: mono, at `mix_rate`.
    Recorder(Owner& owner, const RecordOptions& options, Sound stand_in);

    // Where it goes, if not into the buffer.

    void write_to(std::ostream& stream);
    /// A replay leaves the file alone, since it may be the only copy.
    void write_to(const std::filesystem::path& file);

    /// Takes what has been heard, at the end of a tick of so many frames.
    void collect(std::int64_t tick_frames);
    /// Takes the rest, and lets go of the microphone, the file, the stream and the owner.
    void close();
    Sound take_result();

    Owner* owner() const { return owner_; }

    DrawGuard guard;
    std::int64_t frames = 0;
    std::int64_t dropped = 0;
    float level = 0;
    bool is_lost = false;

private:
    std::string hear(std::int64_t tick_frames);
    void keep(std::string_view bytes);
    void release();

    Owner* owner_;  ///< Null once it has closed.
    RecordOptions options_;
    Sound stand_in_;
    std::size_t stand_in_position_ = 0;
    bool is_buffer_ = true;
    std::ostream* stream_ = nullptr;
    std::optional<WavWriter> file_;
    std::vector<float> buffer_;
    std::string fault_;
    std::string heard_;  ///< In this tick, as a stream takes it.
    SnapshotObstacle obstacle_;
    Queue<std::int16_t> queue_;
    std::atomic<std::int64_t> overflow_ = 0;
    std::unique_ptr<Device> device_;  ///< After what its thread uses, so that it ends first.
};

}  // namespace parlor::detail::audio
