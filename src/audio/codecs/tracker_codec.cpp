// The only file that uses libopenmpt. It is compiled alone, so that a game can leave it out.
#include <libopenmpt/libopenmpt.h>

#include <algorithm>
#include <cmath>

#include "audio/codecs/tracker.hpp"
#include "core/fail.hpp"
#include "parlor/audio/sound.hpp"

namespace parlor::detail::audio {
namespace {

/// Plays a module's first song once through. Its length and its loop come from the score alone, never from the sound.
class TrackerCodec final : public Codec {
public:
    TrackerCodec(std::string_view bytes, const CodecInput& input) {
        load(bytes, input);
        const double seconds = openmpt_module_get_duration_seconds(module_.get());
        if (!(seconds <= max_tracker_seconds))
            fail("{}: the module is too long; the limit is {} seconds", input.name, max_tracker_seconds);
        const std::unique_ptr<const char, void (*)(const char*)> type(
            openmpt_module_get_metadata(module_.get(), "type"), openmpt_free_string);
        format = type ? type.get() : "tracker";
        is_lossy = false;
        sample_rate = mix_rate;
        channels = 2;
        frames = std::llround(seconds * mix_rate);
        loop.start = std::llround(restart_seconds(seconds) * mix_rate);
        // Finding the restart has changed the state of the channels.
        load(bytes, input);
    }

    bool decode() override {
        const std::int64_t count = std::min<std::int64_t>(piece_frames, *frames - position_);
        samples.resize(2 * static_cast<std::size_t>(count));
        if (count > 0) render(samples);
        // Notes that are still sounding at the end would click there.
        for (std::int64_t at = std::max<std::int64_t>(*frames - position_ - fade_frames, 0); at < count; ++at) {
            const float gain = static_cast<float>(*frames - position_ - at - 1) / fade_frames;
            for (const int side : {0, 1}) samples[static_cast<std::size_t>(2 * at + side)] *= gain;
        }
        position_ += count;
        return count > 0;
    }

    /// After a seek, the library has lost the notes that were sounding.
    bool can_seek(std::int64_t /*frame*/) const override { return false; }

private:
    static constexpr int piece_frames = 1024;
    static constexpr int fade_frames = 48;

    void load(std::string_view bytes, const CodecInput& input) {
        module_.reset();
        int error = OPENMPT_ERROR_OK;
        module_.reset(openmpt_module_create_from_memory2(bytes.data(), bytes.size(), openmpt_log_func_silent, nullptr,
                                                         openmpt_error_func_store, nullptr, &error, nullptr, nullptr));
        if (error == OPENMPT_ERROR_OUT_OF_MEMORY) throw std::bad_alloc();
        if (!module_) input.refuse("it is damaged or cut short, or is not a MOD, XM, S3M or IT module");
        openmpt_module_ctl_set_text(module_.get(), "play.at_end", "stop");
    }

    /// Returns how many frames it has written, which are fewer than fit only at the song's end.
    std::size_t render(std::vector<float>& stereo) {
        return openmpt_module_read_interleaved_float_stereo(module_.get(), mix_rate, stereo.size() / 2, stereo.data());
    }

    /// The time of the row that follows the song's last, by its restart position or by a jump.
    /// The library tells of that row only by stopping on it, so this plays the song's last seconds.
    double restart_seconds(double length) {
        constexpr double lead_in = 2;
        if (length > lead_in) openmpt_module_set_position_seconds(module_.get(), length - lead_in);
        std::vector<float> discarded(2 * piece_frames);
        for (double left = length * mix_rate; left >= 0 && render(discarded) == piece_frames;) left -= piece_frames;
        const double restart =
            openmpt_module_set_position_order_row(module_.get(), openmpt_module_get_current_order(module_.get()),
                                                  openmpt_module_get_current_row(module_.get()));
        // A song that ends on no row starts again from its top.
        return restart < length - 0.001 ? restart : 0;
    }

    std::unique_ptr<openmpt_module, void (*)(openmpt_module*)> module_{nullptr, openmpt_module_destroy};
    std::int64_t position_ = 0;
};

}  // namespace

const TrackerLibrary* tracker_library() {
    static constexpr TrackerLibrary library{
        [](std::string_view bytes, const CodecInput& input) -> std::unique_ptr<Codec> {
            return std::make_unique<TrackerCodec>(bytes, input);
        }};
    return &library;
}

}  // namespace parlor::detail::audio
