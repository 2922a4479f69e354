// Images, textures, and a game's own types. Sprites and levels have files of their own, so that only a game that asks
// for them links their importers.
#include "parlor/assets/assets.hpp"

#include "assets/store.hpp"
#include "core/ownership/snapshot_obstacle.hpp"

namespace parlor {

using namespace detail;

namespace {

using SharedImage = std::shared_ptr<const Image>;

template <typename T>
class PictureAsset : public AssetOf<T> {
public:
    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& cache) const final {
        return std::make_shared<SharedImage>(cached_image(cache, files, this->path));
    }

protected:
    static const SharedImage& pixels_of(const Decoded& decoded) {
        return *static_cast<SharedImage*>(decoded.value.get());
    }
};

struct ImageAsset final : PictureAsset<Image> {
    explicit ImageAsset(const AssetsOptions& /*options*/) {}
    void install(const Decoded& decoded, TextureCache& /*textures*/) override {
        const Image& fresh = *pixels_of(decoded);
        // An image of the same size is overwritten where it lies.
        if (is_installed && value().size() != fresh.size()) keep_old(std::move(value()));
        value() = fresh;
    }
};

struct TextureAsset final : PictureAsset<Texture> {
    explicit TextureAsset(const AssetsOptions& /*options*/) {}
    void install(const Decoded& decoded, TextureCache& textures) override {
        value() = textures.get(*this, path, "", pixels_of(decoded));
    }
};

struct OwnAsset final : Asset {
    OwnAsset(std::shared_ptr<Recipe> own, const SimulationReferences* caller) : recipe(std::move(own)) {
        if (!recipe->is_copy) obstacle.raise(caller, "Assets::get() keeps a function that cannot be copied");
    }

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& /*cache*/) const override {
        return recipe->decode(files, path);
    }
    void install(const Decoded& decoded, TextureCache& /*textures*/) override {
        if (!storage) {
            storage = decoded.value;
            return;
        }
        recipe->swap(storage.get(), decoded.value.get());
        keep_old(decoded.value);
    }
    void shelve() override { shelf = recipe->take(storage.get()); }
    void unshelve() override { recipe->swap(storage.get(), std::exchange(shelf, nullptr).get()); }

    std::shared_ptr<Recipe> recipe;
    SnapshotObstacle obstacle;
};

}  // namespace

Assets::Assets(Graphics& gfx, SharedFiles files, const AssetsOptions& options)
    : store_(std::make_shared<AssetStore>(gfx, std::move(files), options)) {}

Assets::~Assets() = default;

const Image& Assets::image(std::string_view path) { return store_->get<ImageAsset>(path, {}).value(); }

const Texture& Assets::texture(std::string_view path, const TextureOptions& options) {
    return store_->get<TextureAsset>(path, options).value();
}

Future<const Texture> Assets::preload_texture(std::string_view path, const TextureOptions& options) {
    return store_->get_later<TextureAsset>(path, options,
                                           [](TextureAsset& asset) -> const Texture& { return asset.value(); });
}

const void* Assets::get_own(std::string_view path, const std::type_info& type,
                            FunctionRef<std::shared_ptr<Recipe>()> recipe) {
    const SimulationReferences* const caller = current_simulation();
    const std::shared_ptr<Asset> asset =
        store_->entry(path, type, {}, [&] { return std::make_shared<OwnAsset>(recipe(), caller); });
    try {
        store_->load(asset);
    } catch (...) {
        // The next call may bring another function.
        store_->forget(*asset);
        throw;
    }
    return asset->storage.get();
}

Loader& Assets::loader() { return store_->loader; }
const FileSystem& Assets::files() const { return *store_->files; }
bool Assets::reloaded(std::string_view path) const { return store_->was_reloaded(path); }
void Assets::unload(std::string_view path) { store_->unload(path); }

void Assets::update() {
    store_->loader.update();
    std::vector<Event> events;
    store_->collect(events, LoadPace::as_they_end);
    store_->apply(events);
}

}  // namespace parlor
