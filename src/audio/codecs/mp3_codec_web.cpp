#include "audio/codecs/codec.hpp"

namespace parlor::detail::audio {

std::unique_ptr<Codec> open_mp3(CodecInput& input) {
    input.refuse("the web build cannot decode MP3; save it as Ogg Vorbis, Opus, FLAC or uncompressed WAV");
}

}  // namespace parlor::detail::audio
