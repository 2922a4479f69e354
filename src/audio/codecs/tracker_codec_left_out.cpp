// Takes the place of tracker_codec.cpp in a program that has no tracker music, and so needs no libopenmpt.
// It includes no header, because games compile it too.
namespace parlor::detail::audio {

struct TrackerLibrary;

const TrackerLibrary* tracker_library() { return nullptr; }

}  // namespace parlor::detail::audio
