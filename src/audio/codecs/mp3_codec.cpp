#include <mpg123.h>

#include "audio/codecs/codec.hpp"
#include "core/bytes.hpp"
#include "core/log.hpp"

namespace parlor::detail::audio {
namespace {

/// Feeds the library piece by piece. Given a file's size, it would guess a length that the file does not state.
class Mp3Codec final : public Codec {
public:
    explicit Mp3Codec(CodecInput& input) : input_(input) {
        if (!handle_) throw std::bad_alloc();
        mpg123_param(handle_.get(), MPG123_FLAGS,
                     MPG123_FORCE_FLOAT | MPG123_GAPLESS | MPG123_NO_FRANKENSTEIN | MPG123_QUIET, 0);
        mpg123_open_feed(handle_.get());
        long rate = 0;
        int status = MPG123_NEED_MORE;
        while (status == MPG123_NEED_MORE && feed())
            status = mpg123_getformat(handle_.get(), &rate, &channels, nullptr);
        if (status != MPG123_OK) input.refuse("it is damaged: no MP3 sound was found in it");
        format = "mp3";
        sample_rate = static_cast<int>(rate);
        if (const std::int64_t length = mpg123_length(handle_.get()); length > 0) frames = length;
    }

    bool decode() override {
        samples.resize(1152 * static_cast<std::size_t>(channels));
        std::size_t size = 0;
        const int status = mpg123_read(handle_.get(), samples.data(), samples.size() * sizeof(float), &size);
        samples.resize(size / sizeof(float));
        if (status == MPG123_NEW_FORMAT) input_.refuse("its rate or its channels change; save it again as one");
        const bool has_ended = size > 0 ? frames == mpg123_tell(handle_.get()) : status != MPG123_NEED_MORE;
        if (has_ended && std::exchange(input_.offset, input_.size) < input_.size / 4 * 3)
            warn("{}: its header ends it early, as when MP3 files have been joined; save it again as one", input_.name);
        return size > 0 || (status == MPG123_NEED_MORE && feed());
    }

private:
    bool feed() {
        const std::string piece = input_.read_at(input_.offset, 1024);
        return !piece.empty() && mpg123_feed(handle_.get(), as_bytes(piece).data(), piece.size()) == MPG123_OK;
    }

    CodecInput& input_;
    std::unique_ptr<mpg123_handle, void (*)(mpg123_handle*)> handle_{mpg123_new(nullptr, nullptr), mpg123_delete};
};

}  // namespace

std::unique_ptr<Codec> open_mp3(CodecInput& input) { return std::make_unique<Mp3Codec>(input); }

}  // namespace parlor::detail::audio
