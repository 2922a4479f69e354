#pragma once

#include <map>
#include <memory>
#include <set>
#include <vector>

#include "gfx/gl/api.hpp"
#include "gfx/gl/gpu.hpp"
#include "gfx/resources/texture_data.hpp"

namespace parlor::detail::gl {

/// Where a texture's pixels are on the GPU.
struct Place {
    GLuint page = 0;
    Vec2i corner{};
};

/// Makes a texture of undefined pixels, and leaves it bound. Throws if the GPU cannot hold it.
GLuint make_page(const Api& gl, Size size);
/// Overwrites part of the bound texture.
void upload(const Api& gl, Recti area, const Pixel* pixels, int stride);

/// The textures of one context. Small ones share pages, so that a game of many little files still draws in batches.
class Textures : public std::enable_shared_from_this<Textures> {
public:
    Textures(Gpu& gpu, const Api& gl);

    /// Uploads what the GPU lacks of it, by way of the active texture unit.
    Place place_of(const TextureData& data);
    /// Makes a page the framebuffer.
    void draw_into(GLuint page);
    /// The page of a target that the GPU has drawn to; 0 if it has been lost.
    static GLuint name_of(const TextureData& data);

    /// Deletes those that have been let go of.
    void sweep();
    void delete_all();

private:
    class Copy;

    /// Those of shared pages are powers of two each way.
    using CellSize = std::pair<int, int>;

    std::unique_ptr<Copy> make_copy(const TextureData& data);
    Place take_cell(CellSize cell);
    GLuint add_page(Size size);

    Gpu& gpu_;
    const Api& gl_;
    int generation_;
    GLuint framebuffer_ = 0;
    std::set<GLuint> pages_;
    std::vector<GLuint> dead_pages_;
    std::map<CellSize, std::vector<Place>> free_cells_;
    Place next_block_{};  ///< Where the newest shared page is still untouched.
};

}  // namespace parlor::detail::gl
