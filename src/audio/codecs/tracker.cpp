#include "audio/codecs/tracker.hpp"

#include <algorithm>
#include <array>

#include "audio/codecs/tracker_layout.hpp"
#include "core/fail.hpp"
#include "files/paths.hpp"

namespace parlor::detail::audio {

bool is_named_as_tracker(std::string_view path) {
    constexpr std::array extensions{".mod", ".xm", ".s3m", ".it"};
    return std::ranges::count(extensions, extension_of(path)) > 0;
}

std::unique_ptr<Codec> open_tracker(CodecInput& input, const TrackerLibrary* library) {
    if (library == nullptr) {
#ifdef PARLOR_HAS_OPENMPT
        input.refuse(
            "this program was built without tracker music; put the file in the game's ASSETS folder, or add "
            "FORMATS tracker to parlor_add_game, and build the game again");
#else
        input.refuse(
            "this program was built without tracker music, because its engine has no libopenmpt; install that "
            "library and build the engine again, or save the music as Ogg Vorbis");
#endif
    }
    if (input.size > max_tracker_bytes)
        fail("{}: the module is too large; the limit is {} bytes", input.name, max_tracker_bytes);
    const std::string bytes = input.read_at(0, static_cast<std::size_t>(input.size));
    if (is_module_cut_short(bytes)) input.refuse("it is damaged or cut short: a pattern or a sample lies past its end");
    return library->open(bytes, input);
}

}  // namespace parlor::detail::audio
