#include "engine/dev/dev_folder.hpp"

#include <array>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/bytes.hpp"
#include "core/strings/json_text.hpp"
#include "files/draft.hpp"
#include "parlor/files/file.hpp"

namespace parlor {

void DevFolder::put_play_aside() const {
    std::error_code ignored;
    std::filesystem::rename(play(), path_ / "previous.replay", ignored);
    DevPlace place = read_place();
    place.paused_at.reset();
    write_place(place);
}

DevPlace DevFolder::read_place() const try {
    const Json data = parse_json(as_text(read_file(path_ / "place.json")));
    DevPlace place{.is_fullscreen = data.at("fullscreen"),
                   .asked = data.at("asked"),
                   .shows_inspector = data.at("inspector"),
                   .inspected = data.at("inspected")};
    if (data.contains("window")) {
        const std::array<int, 4> area = data["window"];
        place.window = {area[0], area[1], area[2], area[3]};
    }
    if (data.contains("paused at")) place.paused_at = data["paused at"].get<std::int64_t>();
    return place;
} catch (const std::exception&) {
    return {};
}

void DevFolder::write_place(const DevPlace& place) const {
    Json data{{"fullscreen", place.is_fullscreen},
              {"asked", place.asked},
              {"inspector", place.shows_inspector},
              {"inspected", place.inspected}};
    if (place.window) data["window"] = {place.window->x, place.window->y, place.window->w, place.window->h};
    if (place.paused_at) data["paused at"] = *place.paused_at;
    Draft(path_ / "place.json", data.dump(), Durability::survives_crash).commit();
}

DevFolder::Request DevFolder::read_request() const {
    if (os::file_stamp(path_ / "quit") != 0) return Request::quit;
    return os::file_stamp(path_ / "hand-over") != 0 ? Request::hand_over : Request::none;
}

void DevFolder::write_request(Request request) const {
    for (const char* name : {"quit", "hand-over"}) std::filesystem::remove(path_ / name);
    if (request == Request::none) return;
    Draft(path_ / (request == Request::quit ? "quit" : "hand-over"), "", Durability::survives_crash).commit();
}

DevFolder::Progress::Progress(const DevFolder& folder) : file_(os::open(folder.path_ / "progress", "wb")) {
    if (!file_) refuse_write(folder.path_ / "progress", os::last_error());
}

void DevFolder::Progress::write(std::int64_t ticks) {
    os::write_at(file_.get(), 0, {reinterpret_cast<const char*>(&ticks), sizeof ticks});
}

std::optional<std::int64_t> DevFolder::take_progress() const {
    if (os::file_stamp(path_ / "progress") == 0) return std::nullopt;
    const std::vector<std::uint8_t> bytes = read_file(path_ / "progress");
    std::filesystem::remove(path_ / "progress");
    std::int64_t ticks = 0;
    if (bytes.size() != sizeof ticks) return std::nullopt;
    std::memcpy(&ticks, bytes.data(), sizeof ticks);
    return ticks;
}

}  // namespace parlor
