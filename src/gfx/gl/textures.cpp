#include "gfx/gl/textures.hpp"

#include <bit>
#include <optional>
#include <utility>

#include "core/fail.hpp"

namespace parlor::detail::gl {
namespace {

constexpr int shared_page_side = 2048;
/// A shared page is handed out in squares of this side, each cut into cells of one size. Larger textures get a page.
constexpr int block_side = 256;
constexpr unsigned least_cell_side = 8;

int cell_side(int side) { return static_cast<int>(std::bit_ceil(std::max<unsigned>(side, least_cell_side))); }

}  // namespace

GLuint make_page(const Api& gl, Size size) {
    GLint most = 0;
    gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &most);
    if (most > 0 && (size.w > most || size.h > most))
        fail("this GPU cannot hold a {}x{} picture; its limit is {} a side", size.w, size.h, most);
    GLuint page = 0;
    gl.GenTextures(1, &page);
    gl.BindTexture(GL_TEXTURE_2D, page);
    gl.GetError();
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.w, size.h, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    if (gl.GetError() == GL_OUT_OF_MEMORY) {
        gl.DeleteTextures(1, &page);
        fail("the GPU has no memory left for a {}x{} picture", size.w, size.h);
    }
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl.TexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl.TexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
    return page;
}

void upload(const Api& gl, Recti area, const Pixel* pixels, int stride) {
    gl.PixelStorei(GL_UNPACK_ROW_LENGTH, stride);
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.w, area.h, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

/// It can be destroyed while any context is current, so it only tells its owner what is free.
class Textures::Copy final : public DeviceCopy {
public:
    Copy(Textures& textures, Place where, std::optional<CellSize> cell)
        : owner(textures.weak_from_this()), place(where), cell_(std::move(cell)) {}

    ~Copy() override {
        const std::shared_ptr<Textures> textures = owner.lock();
        if (!textures) return;
        if (cell_) {
            textures->free_cells_[*cell_].push_back(place);
        } else {
            textures->dead_pages_.push_back(place.page);
        }
    }

    void download(Surface& pixels) override {
        const std::shared_ptr<Textures> textures = owner.lock();
        if (!textures || !textures->gpu_.try_enter(textures->generation_)) return;
        textures->draw_into(place.page);
        textures->gl_.PixelStorei(GL_PACK_ROW_LENGTH, pixels.stride());
        textures->gl_.ReadPixels(0, 0, pixels.size().w, pixels.size().h, GL_RGBA, GL_UNSIGNED_BYTE, pixels.row(0));
    }

    const std::weak_ptr<Textures> owner;
    const Place place;

private:
    std::optional<CellSize> cell_;
};

Textures::Textures(Gpu& gpu, const Api& gl) : gpu_(gpu), gl_(gl), generation_(gpu.generation()) {
    gl_.GenFramebuffers(1, &framebuffer_);
}

Place Textures::place_of(const TextureData& data) {
    DeviceLink& link = data.device;
    if (!link.copy || static_cast<Copy&>(*link.copy).owner.expired()) {
        link.copy = make_copy(data);
        link.unsent = Box::of(0, 0, data.pixels.size().w, data.pixels.size().h);
    }
    const Place place = static_cast<Copy&>(*link.copy).place;
    if (const Box area = std::exchange(link.unsent, {}); !area.empty()) {
        gl_.BindTexture(GL_TEXTURE_2D, place.page);
        upload(gl_, {place.corner.x + area.left, place.corner.y + area.top, area.width(), area.height()},
               data.pixels.row(area.top) + area.left, data.pixels.stride());
    }
    return place;
}

std::unique_ptr<Textures::Copy> Textures::make_copy(const TextureData& data) {
    const Size size = data.pixels.size();
    if (data.is_target || size.w > block_side || size.h > block_side)
        return std::make_unique<Copy>(*this, Place{add_page(size)}, std::nullopt);
    const CellSize cell{cell_side(size.w), cell_side(size.h)};
    return std::make_unique<Copy>(*this, take_cell(cell), cell);
}

Place Textures::take_cell(CellSize cell) {
    std::vector<Place>& free = free_cells_[cell];
    if (free.empty()) {
        Vec2i& corner = next_block_.corner;
        if (next_block_.page == 0 || corner.y == shared_page_side)
            next_block_ = {add_page({shared_page_side, shared_page_side})};
        for (int y = 0; y < block_side; y += cell.second) {
            for (int x = 0; x < block_side; x += cell.first)
                free.push_back({next_block_.page, {corner.x + x, corner.y + y}});
        }
        corner.x += block_side;
        if (corner.x == shared_page_side) corner = {0, corner.y + block_side};
    }
    const Place place = free.back();
    free.pop_back();
    return place;
}

GLuint Textures::add_page(Size size) { return *pages_.insert(make_page(gl_, size)).first; }

void Textures::draw_into(GLuint page) {
    gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    gl_.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, page, 0);
}

GLuint Textures::name_of(const TextureData& data) {
    const auto* copy = static_cast<const Copy*>(data.device.copy.get());
    const std::shared_ptr<Textures> textures = copy != nullptr ? copy->owner.lock() : nullptr;
    return textures && textures->generation_ == textures->gpu_.generation() ? copy->place.page : 0;
}

void Textures::sweep() {
    for (const GLuint page : dead_pages_) {
        gl_.DeleteTextures(1, &page);
        pages_.erase(page);
    }
    dead_pages_.clear();
}

void Textures::delete_all() {
    for (const GLuint page : pages_) gl_.DeleteTextures(1, &page);
    gl_.DeleteFramebuffers(1, &framebuffer_);
}

}  // namespace parlor::detail::gl
