#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "parlor/files/file.hpp"

namespace parlor::detail::audio {

/// Turns one sound file into samples. Its errors start with the file's name. The file must outlive it.
class Codec {
public:
    Codec() = default;
    Codec(const Codec&) = delete;
    Codec& operator=(const Codec&) = delete;
    virtual ~Codec() = default;

    /// Fills whole frames, with the channels of each together, and says how many. 0 is the end.
    virtual std::size_t read(std::span<float> samples) = 0;
    /// Only if it `seeks_exactly`.
    virtual bool seek(std::int64_t frame) = 0;
    /// Called when the last of its sound has been read, to warn of any that was left out.
    virtual void note_end() const {}

    std::string format;  ///< "wav", "vorbis", "opus", "flac" or "mp3".
    bool is_lossy = false;
    bool seeks_exactly = true;
    int sample_rate = 0;
    int channels = 0;
    std::optional<std::int64_t> frames;  ///< As the file declares it, if it does.
};

/// What programs that write to a pipe put for a size that they do not know yet is at least this.
inline constexpr std::uint32_t unknown_wav_size = 0x7fff0000;

bool starts_like_mp3(std::string_view start);

/// Every format, through libsndfile. The web build has none.
std::unique_ptr<Codec> open_sndfile_codec(FileReader& file, const std::string& name);
/// WAV and Ogg Vorbis, with no library that is under the LGPL: for the web build, which links statically.
std::unique_ptr<Codec> open_plain_codec(FileReader& file, const std::string& name);

}  // namespace parlor::detail::audio
