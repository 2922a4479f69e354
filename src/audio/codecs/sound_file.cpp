#include "audio/codecs/decoder.hpp"
#include "audio/codecs/wav_writer.hpp"
#include "audio/source.hpp"
#include "core/bytes.hpp"
#include "core/fail.hpp"
#include "core/log.hpp"
#include "core/strings/utf8.hpp"
#include "files/file_reader.hpp"
#include "files/large_files.hpp"
#include "files/mounts/shared_mount.hpp"
#include "files/paths.hpp"
#include "parlor/audio/synth.hpp"
#include "parlor/files/file_system.hpp"

namespace parlor {

using namespace detail::audio;

namespace {

constexpr std::size_t max_tune_bytes = 1 << 20;

bool is_named_as_tune(std::string_view path) { return extension_of(path) == ".tune"; }

void check_length(const Decoder& decoder, const std::string& name) {
    if (decoder.frames().value_or(decoder.position()) > Sound::max_samples / decoder.channels())
        fail("{}: a Sound holds at most {} samples; play it as Music", name, Sound::max_samples);
}

Sound decode_whole(std::unique_ptr<FileReader> file, const std::string& name) try {
    Decoder decoder(std::move(file), name);
    check_length(decoder, name);

    // Beyond a point, memory is taken as the samples come, since a declared length may be a lie.
    Source source{.sample_rate = decoder.sample_rate(), .channels = decoder.channels(), .loop = decoder.loop()};
    constexpr std::int64_t most_trusted_frames = 1 << 22;
    for (int channel = 0; channel < source.channels; ++channel)
        source.planes[channel].reserve(
            static_cast<std::size_t>(std::min(decoder.frames().value_or(0), most_trusted_frames)));
    source.frames = decoder.read_rest([&](int channel, std::span<const float> piece) {
        check_length(decoder, name);
        source.planes[channel].insert(source.planes[channel].end(), piece.begin(), piece.end());
    });
    for (std::vector<float>& plane : source.planes) plane.shrink_to_fit();
    return std::move(source).share<Sound>();
} catch (const std::bad_alloc&) {
    refuse_memory(name);
}

Music stream_of(std::function<std::unique_ptr<FileReader>()> open, std::string name) {
    Decoder decoder(open(), name);
    const std::int64_t frames = decoder.frames() ? *decoder.frames() : decoder.read_rest();
    // A voice counts its frames, and must not overflow on a length that is a lie.
    if (frames > std::int64_t{1} << 40) fail("{}: it is damaged: it declares {} frames", name, frames);
    return Source{decoder.sample_rate(), decoder.channels(), frames,        {},
                  std::move(open),       std::move(name),    decoder.loop()}
        .share<Music>();
}

Music as_music(const Sound& whole) {
    Music music;
    static_cast<Playable&>(music) = whole;
    return music;
}

}  // namespace

Sound Sound::load(const std::filesystem::path& path) {
    const std::string name = to_utf8(path);
    if (is_named_as_tune(name)) return compose(decode_text(as_text(read_file(path, max_tune_bytes))), name);
    return decode_whole(open_file(path), name);
}

Sound Sound::load(const FileSystem& files, std::string_view path) {
    const std::string name = printable(files.describe(path));
    if (is_named_as_tune(path)) return compose(files.read_text(path, max_tune_bytes), name);
    const auto check = [&](std::unique_ptr<FileReader> file) { check_length(Decoder(std::move(file), name), name); };
    // Read whole, so that assets can hash it for replays.
    return decode_whole(open_bytes(read_checked(files, path, default_max_file_size, check)), name);
}

void Sound::save(const std::filesystem::path& path) const {
    const std::string extension = extension_of(to_utf8(path));
    if (!extension.empty() && extension != ".wav") fail("{}: a Sound is saved only as .wav", to_utf8(path));
    write_file(path, to_wav(*this));
}

Music Music::open(const std::filesystem::path& path) {
    if (is_named_as_tune(to_utf8(path))) return as_music(Sound::load(path));
    std::error_code ignored;
    const std::filesystem::path whole = path.empty() ? path : std::filesystem::absolute(path, ignored);
    return stream_of([whole] { return open_file(whole); }, to_utf8(path));
}

Music Music::open(std::shared_ptr<const FileSystem> files, std::string_view path) {
    if (!files) fail("Music::open needs files, but was given a null pointer");
    if (is_named_as_tune(path)) return as_music(Sound::load(*files, path));
    std::string name = printable(files->describe(path));
    files = detail::files_for_devices(files);
    return stream_of([own = std::move(files), file = std::string(path)] { return own->open(file); }, std::move(name));
}

}  // namespace parlor
