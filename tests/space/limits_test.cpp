#include "support/limits.hpp"

#include "parlor/gfx.hpp"
#include "parlor/space.hpp"

namespace parlor::test {
namespace {

TEST(SlowLimits, AMeshsVerticesAndTriangles) {
    Graphics gfx;
    const auto make = [&](int vertices, int triangles) {
        MeshData data = MeshData::box({1, 1, 1});
        data.vertices.resize(vertices);
        data.indices.resize(std::size_t{3} * triangles);
        const Mesh mesh = gfx.mesh(data);
        EXPECT_EQ(mesh.triangle_count(), triangles);
        gfx.destroy(mesh);
    };
    expect_limit(4'194'304, "more than 4194304", [&](int count) { make(count, 12); });
    expect_limit(4'194'304, "more than 4194304", [&](int count) { make(24, count); });
}

}  // namespace
}  // namespace parlor::test
