#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "audio/codecs/loop_points.hpp"
#include "parlor/files/file.hpp"

namespace parlor::detail::audio {

/// The stretch of a file that a codec reads, as a stream. Offsets count from `start`.
struct CodecInput {
    /// Reads as `fread` does. An exception cannot pass through a C library, so it is kept in `fault`.
    std::size_t read(void* bytes, std::size_t count) noexcept;
    /// Reads up to `count` bytes from that offset.
    std::string read_at(std::int64_t from, std::size_t count);
    /// Moves as `fseek` does, and returns 0 or -1.
    int seek(std::int64_t distance, int origin);
    /// Throws the fault if there is one, and otherwise an error that names the file and this cause.
    [[noreturn]] void refuse(std::string_view cause) const;

    FileReader* file = nullptr;
    std::string name{};
    std::int64_t start = 0;
    std::int64_t size = 0;
    std::int64_t offset = 0;
    std::exception_ptr fault{};
};

/// Turns one sound file into samples. Its input must outlive it.
class Codec {
public:
    Codec() = default;
    Codec(const Codec&) = delete;
    Codec& operator=(const Codec&) = delete;
    virtual ~Codec() = default;

    /// Fills the empty `samples` with the next frames, if any are ready. Returns false once no more can be read.
    virtual bool decode() = 0;
    /// Whether a seek to that frame gives exactly the samples of a reading from the top.
    virtual bool can_seek(std::int64_t /*frame*/) const { return !is_lossy; }
    /// Goes to that frame, and may fill the empty `samples`.
    virtual bool seek(std::int64_t /*frame*/) { return false; }

    std::string format;  ///< "wav", "vorbis", "opus", "flac", "mp3", or a tracker's, such as "xm".
    bool is_lossy = true;
    int sample_rate = 0;
    int channels = 0;
    std::optional<std::int64_t> frames;  ///< As the file declares it, if it does.
    LoopPoints loop;
    std::vector<float> samples;  ///< Whole frames, with the channels of each together.
};

std::unique_ptr<Codec> open_wav(CodecInput& input);
std::unique_ptr<Codec> open_ogg(CodecInput& input);
std::unique_ptr<Codec> open_flac(CodecInput& input);
std::unique_ptr<Codec> open_ogg_flac(CodecInput& input);
/// Throws on the web, where a library that is under the LGPL cannot be linked.
std::unique_ptr<Codec> open_mp3(CodecInput& input);

}  // namespace parlor::detail::audio
