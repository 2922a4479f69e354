#include <array>
#include <cstdlib>
#include <string>

#include "audio/codecs/decoder.hpp"
#include "files/file_reader.hpp"
#include "parlor/core/error.hpp"

// The WAV reader gives any file's samples, or an error that names the file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace parlor;
    const std::string file = std::string("RIFF\0\0\0\0WAVE", 12).append(reinterpret_cast<const char*>(data), size);
    try {
        detail::audio::Decoder decoder(open_bytes({file.begin(), file.end()}), "s");
        std::array<float, 512> left{};
        std::array<float, 512> right{};
        while (decoder.read(left.data(), right.data(), left.size()) > 0) {
        }
        decoder.seek_toward(decoder.position() / 2);
        decoder.read(left.data(), right.data(), left.size());
    } catch (const Error& error) {
        if (!std::string_view(error.what()).starts_with("s:")) std::abort();
    }
    return 0;
}
