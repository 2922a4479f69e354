#include "core/fail.hpp"
#include "gfx/recording/path.hpp"
#include "space/mesh_parts.hpp"
#include "space/space_view.hpp"

namespace parlor {

using namespace detail;

namespace {

/// One part of a mesh, on its way to the list.
class PartDrawer {
public:
    PartDrawer(Recorder& recorder, const SpaceView& view, MeshParts& mesh, const MeshParts::Part& part,
               const Placement& placement)
        : recorder_(recorder),
          view_(view),
          mesh_(mesh),
          data_(part.data),
          material_(part.material),
          to_world_(view.to_world(placement, true)),
          is_wire_(placement.mode == DrawMode::wireframe),
          is_lit_(placement.mode == DrawMode::solid && !material_.unlit),
          is_two_sided_(placement.two_sided || material_.two_sided),
          texture_(material_.texture.source.empty() ? 0 : recorder.use(material_.texture)) {
        if (data_.y_is_north) to_world_.y_axis = to_world_.y_axis * north_of(view.y_axis);
        is_mirrored_ = to_world_.determinant() < 0;
        const auto& [x, y, z, origin] = to_world_;
        const double side = is_mirrored_ ? -1 : 1;
        turn_normal_ = {cross(y, z) * side, cross(z, x) * side, cross(x, y) * side};
    }

    void draw(Color tint) {
        const Matrix3 to_screen = view_.to_screen * to_world_;
        const Color color = material_.color * tint;
        mesh_.seen.clear();
        mesh_.colors.clear();
        for (const MeshVertex& vertex : data_.vertices) {
            mesh_.seen.push_back(to_screen(to_point(vertex.position)));
            mesh_.colors.push_back(premultiply(vertex.color * color));
        }
        for (std::size_t i = 0; i < data_.indices.size(); i += 3)
            add_triangle({data_.indices[i], data_.indices[i + 1], data_.indices[i + 2]});
    }

private:
    using Triangle = std::array<std::uint32_t, 3>;

    void add_triangle(const Triangle& triangle) {
        const std::array seen{mesh_.seen[triangle[0]], mesh_.seen[triangle[1]], mesh_.seen[triangle[2]]};
        const std::optional<Projection> plane = Projection::of(seen[1] - seen[0], seen[2] - seen[0], seen[0]);
        if (!plane) return;
        const bool shows_front = view_.shows_front(*plane) != is_mirrored_;
        if (!shows_front && !is_two_sided_) return;

        std::array colors{mesh_.colors[triangle[0]], mesh_.colors[triangle[1]], mesh_.colors[triangle[2]]};
        if ((colors[0] | colors[1] | colors[2]) == 0) return;
        if (is_wire_) {
            for (std::size_t i = 0; i < 3; ++i)
                add_wire(recorder_, seen[i], seen[(i + 1) % 3], colors[i], plane->per_depth());
            return;
        }
        Path path(recorder_);
        const double distance =
            path.add_projected(recorder_.clipper.cut(seen, view_.near_depth, view_.far_depth, recorder_.state.clip));
        if (path.fill_flat(white_pixel) == nullptr) return;
        if (is_lit_) shade(triangle, shows_front, colors);
        make_facet(recorder_, *plane, distance).mode.repeats = material_.repeats;
        color_facet(recorder_, *plane, {}, colors);

        const Recti source = material_.texture.source;
        if (source.empty()) return;
        const auto texel = [&](std::size_t corner) {
            const Point uv = Point::of(data_.vertices[triangle[corner]].uv);
            return Point{uv.x * source.w, uv.y * source.h};
        };
        texture_facet(recorder_, *plane, texture_, source, {texel(1) - texel(0), texel(2) - texel(0), texel(0)});
    }

    void shade(const Triangle& triangle, bool shows_front, std::array<Pixel, 3>& colors) const {
        const auto position = [&](std::size_t corner) { return to_point(data_.vertices[triangle[corner]].position); };
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3 own = data_.vertices[triangle[i]].normal;
            const Point3 normal =
                own != Vec3{} ? to_point(own) : cross(position(1) - position(0), position(2) - position(0));
            colors[i] =
                times_tint(colors[i], view_.light_on(unit(turn_normal_.direction(normal)) * (shows_front ? 1 : -1)));
        }
    }

    Recorder& recorder_;
    const SpaceView& view_;
    MeshParts& mesh_;
    const MeshData& data_;
    const Material& material_;
    Matrix3 to_world_;
    Matrix3 turn_normal_;
    bool is_wire_;
    bool is_lit_;
    bool is_two_sided_;
    bool is_mirrored_ = false;
    std::uint32_t texture_;
};

/// Whether all the corners of its bounds are beyond one side of the view.
bool is_out_of_sight(const MeshParts& mesh, const Placement& placement, const SpaceView& view, Box clip) {
    const Matrix3 to_screen = view.to_screen * view.to_world(placement, true);
    const Vec3 low = mesh.low[static_cast<std::size_t>(view.y_axis)];
    const Vec3 high = mesh.high[static_cast<std::size_t>(view.y_axis)];
    std::array<Point3, 8> corners;
    for (std::size_t i = 0; i < corners.size(); ++i)
        corners[i] = to_screen({i % 2 == 0 ? low.x : high.x, i / 2 % 2 == 0 ? low.y : high.y, i < 4 ? low.z : high.z});
    const auto are_beyond = [&](Point3 side, double offset = 0) {
        return std::ranges::all_of(corners, [&](Point3 corner) { return dot(side, corner) + offset < 0; });
    };
    // With a pixel to spare, for wires.
    return are_beyond({0, 0, 1}, -view.near_depth) || are_beyond({0, 0, -1}, view.far_depth) ||
           are_beyond({1, 0, 1.0 - clip.left}) || are_beyond({-1, 0, 1.0 + clip.right}) ||
           are_beyond({0, 1, 1.0 - clip.top}) || are_beyond({0, -1, 1.0 + clip.bottom});
}

}  // namespace

void Renderer::draw(const Mesh& mesh, const Placement& placement, Color tint) {
    MeshParts& parts = MeshParts::of(mesh);
    if (Resources::identity(parts.owner) != recorder_.compositor)
        fail("this mesh belongs to another Graphics, such as another window's; make it again with this one");
    const double reach =
        (to_point(parts.low[0]).length() + to_point(parts.high[0]).length()) * to_point(placement.scale).length();
    const auto draw_parts = [&](const SpaceView& view) {
        if (is_out_of_sight(parts, placement, view, recorder_.state.clip)) return;
        for (const MeshParts::Part& part : parts.parts) PartDrawer(recorder_, view, parts, part, placement).draw(tint);
    };
    in_world(recorder_, [&] { in_space(recorder_, placement.position, reach, draw_parts); });
}

}  // namespace parlor
