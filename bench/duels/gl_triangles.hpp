#pragma once

#include <memory>
#include <parlor/platform.hpp>
#include <parlor/space.hpp>

namespace bench {

/// A mesh as plain OpenGL draws it best: from a static buffer, in one call, with the driver's own sampling.
class GlTriangles {
public:
    /// The camera must be at the origin, level, and looking along +y. The mesh's indices must count up.
    GlTriangles(const parlor::MeshData& mesh, const parlor::Image& texture, const parlor::Camera3D& camera);

    /// All its pixels are finished on return.
    void draw() const;
    parlor::Image picture() const;

private:
    std::shared_ptr<parlor::Gpu> gpu_ = parlor::open_gpu();
    int vertex_count_;
};

}  // namespace bench
