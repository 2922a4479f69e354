#pragma once

#include <filesystem>
#include <memory>

#include "parlor/core/owned.hpp"
#include "parlor/image/image.hpp"

namespace parlor {

class GifLog;

/// Writes a looping GIF animation one frame at a time, in constant memory. Each frame stores only the pixels that
/// changed, with its own palette, so those pixels are exact if they have at most 255 colours.
class GifWriter {
public:
    /// Starts a GIF file. Throws if it cannot be written. An older file of that name stays intact until `finish`
    /// replaces it.
    explicit GifWriter(const std::filesystem::path& path);
    /// Finishes the file, and logs any error. During stack unwinding, it keeps the older file instead.
    ~GifWriter();

    /// Adds a frame, which is shown over black for that many seconds. The first frame sets the size, and later ones are
    /// scaled to fit it. The format counts hundredths of a second, and viewers need at least two.
    void add(const Image& frame, double seconds);
    /// Completes the animation, and replaces the file atomically. Throws if there are no frames, or the disk is full.
    /// No frame can be added afterwards.
    void finish();

private:
    friend GifLog;
    class Encoder;

    /// Leaves the older file as it is.
    void discard();
    /// For a signal handler: replaces the file with the frames that were written, if there are any.
    void finish_in_crash() noexcept;

    detail::Owned<Encoder> encoder_;
};

}  // namespace parlor
