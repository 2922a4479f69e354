// Saves, packs and folders.
#include <fstream>
#include <memory>
#include <nlohmann/json.hpp>

#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

Json saved_objects(int count) {
    Json objects = Json::array();
    for (const Spot& spot : spots_in(count))
        objects.push_back({{"kind", "chest"}, {"at", spot.at}, {"gold", spot.color.r}});
    return objects;
}

const SaveSlot world_slot{.name = "world"};

std::shared_ptr<Saves> saves_with(const std::string& folder, int count) {
    const auto saves = std::make_shared<Saves>(scratch_path(folder + std::to_string(count)));
    saves->write(world_slot, saved_objects(count));
    return saves;
}

Job writing_saves(int count) {
    return {[saves = saves_with("written", count), data = saved_objects(count), turn = 0]() mutable {
        data[0]["gold"] = ++turn;
        saves->write(world_slot, data);
    }};
}

/// Only the calling thread's time counts.
Job writing_in_the_background(int count) {
    return {[saves = saves_with("background", count), data = saved_objects(count)] {
        saves->write_in_background(world_slot, data);
    }};
}

Job reading_saves(int count) {
    return {[saves = saves_with("read", count)] { keep(saves->read(world_slot)); }};
}
Job dumping_json(int count) {
    return {[data = saved_objects(count)] { keep(data.dump()); }};
}
Job parsing_json(int count) {
    return {[text = saved_objects(count).dump()] { keep(Json::parse(text)); }};
}

std::string small_file_name(int index) { return "item" + std::to_string(index) + ".txt"; }

/// A folder of so many files of a kilobyte.
std::filesystem::path folder_of(int count) {
    std::filesystem::path folder = scratch_path("files" + std::to_string(count));
    if (!create_directory(folder)) return folder;
    for (int i = 0; i < count; ++i) std::ofstream(folder / small_file_name(i)) << saved_objects(16).dump();
    return folder;
}

/// Mounts the files, and reads each.
JobOfSize reading_files(bool is_packed) {
    return [=](int count) -> Job {
        const std::filesystem::path folder = folder_of(count);
        const std::filesystem::path pack = scratch_path(std::to_string(count) + ".pak");
        if (is_packed) write_file(pack, make_pack(*open_folder(folder)));
        return {[=] {
            const SharedFiles files = is_packed ? open_pack(pack) : open_folder(folder);
            for (int i = 0; i < count; ++i) keep(files->read(small_file_name(i)));
        }};
    };
}

Job reading_plainly(int count) {
    return {[count, folder = folder_of(count)] {
        for (int i = 0; i < count; ++i) keep(read_file(folder / small_file_name(i)));
    }};
}

}  // namespace

Features storage_features() {
    constexpr const char* floor = "reading the files by their paths";
    return {
        {"save-write", "objects", 10, 10'000, writing_saves, "nlohmann JSON's dump", dumping_json, within(2)},
        {"save-background", "objects", 10, 10'000, writing_in_the_background, "nlohmann JSON's dump", dumping_json,
         within(0.4), Growth::linear, thread_cpu_ms},
        {"save-read", "objects", 10, 10'000, reading_saves, "nlohmann JSON's parse", parsing_json, within(2)},
        {"files-folder", "files", 10, 300, reading_files(false), floor, reading_plainly},
        {"files-pack", "files", 10, 300, reading_files(true), floor, reading_plainly},
    };
}

}  // namespace bench
