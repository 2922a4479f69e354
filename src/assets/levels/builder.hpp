#pragma once

#include <functional>

#include "assets/formats/document.hpp"
#include "assets/pixel_tally.hpp"
#include "core/transform_math.hpp"

namespace parlor::detail {

/// Objects that would pass `most_level_memory` even with the shortest of keys, and nothing else.
inline constexpr std::size_t most_level_objects = most_level_memory / (sizeof(MapObject) + sizeof "a.tmx#12345");

/// Takes an editor's coordinates, which are right and down, into the world. A level keeps its rectangle.
struct LevelSpace {
    YAxis y_axis = YAxis::down;
    float height = 0;

    Vec2 point(Vec2 p) const { return {p.x, y_axis == YAxis::down ? p.y : height - p.y}; }
    Rect rect(Rect r) const { return {r.x, y_axis == YAxis::down ? r.y : height - r.end().y, r.w, r.h}; }
};

/// A change to an image, on its way to being a texture.
struct ImageChange {
    std::optional<Color> transparent{};
    bool repeats = false;  ///< A small one is repeated beforehand, so that it takes fewer draws.
};

/// What the importers of levels share: their files, their limits, and the result so far.
/// Each `Field` that it takes is the place that an error names.
class LevelBuilder {
public:
    LevelBuilder(const FileSystem& source, const ImportOptions& settings, ImportCache& cache)
        : files(source), options(settings), cache_(cache), tally_(source, cache) {}

    /// The path that a field of `file` holds.
    static std::string path_in(const std::string& file, const Field& reference);
    /// The same for a property. One that leaves the assets stays as it is, since the level does not need the file.
    std::string property_path(const std::string& file, std::string_view reference) const;
    /// It lasts as long as this does.
    Field open(const std::string& path);
    /// The same for a file that another names. If it cannot be read, that is a fault.
    std::optional<Field> open(const std::string& file, const Field& reference);

    /// An index into the result's images. If it cannot be read, that is a fault.
    std::optional<int> load_image(const std::string& file, const Field& reference, const ImageChange& change = {});
    /// Adds an image of that size. Once there are many pixels, `make` waits until the import has passed every limit.
    int add_image(const Field& where, LevelImage image, Size size, std::function<std::shared_ptr<const Image>()> make);
    Size image_size(int image) const { return image_sizes_[image]; }

    /// Gives it the solidity and the flags that its tags and its properties ask for.
    void define_tile(const Field& where, std::int64_t id, TileType type, std::span<const TileFrame> frames,
                     int tile_set = 0);
    const TileSet& tiles(int tile_set = 0) const { return tile_sets_[tile_set].tiles; }
    /// Starts another tile set, for levels that number their tiles otherwise, and returns its index. Set 0 is always
    /// there.
    int add_tile_set();

    /// Its position is that of its top-left corner, right and down. Its properties may say how it collides.
    TileLayer& add_layer(const Field& where, MapLevel& level, const LevelSpace& space, Size size,
                         TileLayerOptions style);
    /// The same for its position, points and rotation.
    void add_object(const Field& where, MapLevel& level, const LevelSpace& space, MapObject object);

    // Each `expect` call throws now if so many more would be too many, so that none of them takes memory first.

    void expect_tiles(const Field& where, std::int64_t count) const;
    void expect_cells(const Field& where, std::int64_t count) const;
    /// `own_bytes` is the least that their keys and points take. The level gets room for them.
    void expect_objects(const Field& where, MapLevel& level, std::size_t count, std::size_t own_bytes = 0) const;

    void spend_cells(const Field& where, std::int64_t count);
    /// For what a small file can make much of, by way of templates and the like.
    void spend_memory(const Field& where, std::size_t bytes);
    /// A warning that has been given already is not repeated.
    void warn(const Field& where, std::string_view message);
    /// As `warn`, for a message that starts with its place.
    void add_warning(std::string warning);

    /// Faults are missing files: the import goes on, to find them all, and then throws.
    bool has_faults() const { return !faults_.empty(); }
    /// Runs an importer. What it throws joins the faults.
    LevelData build(FunctionRef<void()> import);

    const FileSystem& files;
    const ImportOptions& options;
    LevelData data;

private:
    struct WaitingImage {
        Field where;
        int index;
        std::function<std::shared_ptr<const Image>()> make;
    };

    struct Numbering {
        TileSet tiles{};
        std::int64_t last_id = 0;
    };

    void check_memory(const Field& where, std::size_t more_bytes) const;
    void make_image(const WaitingImage& image);
    void add_fault(const Field& where, std::string_view message);
    std::shared_ptr<const Image> changed_image(const std::string& path, const std::string& variant,
                                               const ImageChange& change);

    ImportCache& cache_;
    std::map<std::string, std::shared_ptr<const Document>> documents_;
    std::map<std::pair<std::string, std::string>, std::optional<int>> images_;
    PixelTally tally_;
    std::vector<Size> image_sizes_;
    std::vector<WaitingImage> waiting_images_;
    std::vector<Numbering> tile_sets_{Numbering{{}, 0}};
    std::vector<std::string> faults_;
    std::size_t warnings_given_ = 0;
    int tile_count_ = 0;
    std::int64_t cells_ = 0;
    std::size_t memory_ = 0;
};

/// How many cells a layer keeps in memory for these.
std::int64_t cells_in_blocks(Recti cells);
/// The least box that holds both. An empty one does not count.
Rect box_round(Rect a, Rect b);

LevelData import_levels(const FileSystem& files, std::string_view path, const ImportOptions& options,
                        ImportCache& cache);
/// Which of the file's tile sets a level uses.
int tile_set_of(const LevelData& data, std::size_t level);
/// `textures` are those of its images.
std::vector<MapLevel> attach_sprites(LevelData data, std::span<const Texture> textures);

}  // namespace parlor::detail
