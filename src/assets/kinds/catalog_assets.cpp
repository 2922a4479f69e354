#include "assets/store.hpp"
#include "core/bytes.hpp"
#include "parlor/text/catalog.hpp"
#include "text/po/po_file.hpp"

namespace parlor {

using namespace detail;

namespace {

struct CatalogAsset final : AssetOf<Catalog> {
    explicit CatalogAsset(const AssetsOptions& /*options*/) {}

    std::shared_ptr<void> decode(const FileSystem& files, ImportCache& /*cache*/) const override {
        return std::make_shared<Catalog>(
            Catalog::parse(as_text(files.read(path, PoFile::max_bytes)), files.describe(path)));
    }
    void install(const Decoded& decoded, TextureCache& /*textures*/) override {
        value() = *static_cast<Catalog*>(decoded.value.get());
    }
};

}  // namespace

const Catalog& Assets::catalog(std::string_view path) { return store_->get<CatalogAsset>(path, {}).value(); }

}  // namespace parlor
