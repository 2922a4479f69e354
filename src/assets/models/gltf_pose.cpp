#include "assets/models/gltf_pose.hpp"

#include <algorithm>

namespace parlor::detail {
namespace {

/// Of vertices, counted once for each morph target and each set of joints that moves them.
constexpr std::uint64_t most_posed_vertices = 1 << 25;
/// Looking a morph target up takes about as long as moving this many vertices.
constexpr std::uint64_t target_overhead = 16;

/// From 16 numbers, column by column.
Matrix3 matrix_of(const double* m) { return {three_of(m), three_of(m + 4), three_of(m + 8), three_of(m + 12)}; }

Matrix3 transform_of(const Field& node) {
    if (!node["matrix"].items().empty()) return matrix_of(numbers_or(node["matrix"], std::vector<double>(16)).data());
    const std::vector<double> scale = numbers_or(node["scale"], {1, 1, 1});
    const std::vector<double> rotation = numbers_or(node["rotation"], {0, 0, 0, 1});
    const Point3 half = three_of(rotation.data());
    const auto rotated = [&](Point3 axis) { return axis + cross(half, cross(half, axis) + axis * rotation[3]) * 2; };
    return {rotated({scale[0], 0, 0}), rotated({0, scale[1], 0}), rotated({0, 0, scale[2]}),
            three_of(numbers_or(node["translation"], {0, 0, 0}).data())};
}

Matrix3 plus_scaled(const Matrix3& sum, const Matrix3& m, double k) {
    return {sum.x_axis + m.x_axis * k, sum.y_axis + m.y_axis * k, sum.z_axis + m.z_axis * k, sum.origin + m.origin * k};
}

}  // namespace

GltfPose::GltfPose(ModelImport& import, GltfFile& file)
    : import_(import), file_(file), is_root_(file.list("nodes").size(), true), in_scene_(is_root_.size()) {
    const std::vector<Field>& nodes = file.list("nodes");
    const auto refuse = [&](std::ptrdiff_t node) {
        fail("{}: node {} is its own ancestor, or has two parents", import.name, node);
    };
    for (const Field& node : nodes) {
        for (const int child : file.nodes_in(node["children"])) {
            if (!is_root_[child]) refuse(child);
            is_root_[child] = false;
        }
    }
    std::vector<int> waiting;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        if (is_root_[index]) waiting.push_back(index);
    }
    std::vector<bool> is_reached(nodes.size());
    while (!waiting.empty()) {
        const int index = waiting.back();
        waiting.pop_back();
        is_reached[index] = true;
        in_scene_[index] = in_scene_[index] * transform_of(nodes[index]);
        for (const int child : file.nodes_in(nodes[index]["children"]))
            in_scene_[waiting.emplace_back(child)] = in_scene_[index];
    }
    // No root leads to a loop.
    if (const auto lost = std::find(is_reached.begin(), is_reached.end(), false); lost != is_reached.end())
        refuse(lost - is_reached.begin());
}

void GltfPose::count(const GltfPrimitive& part, std::size_t vertices) {
    work_ += target_overhead * part.primitive["targets"].items().size() +
             std::uint64_t{vertices} * (active_targets(part).size() + joint_sets(part));
    if (work_ > most_posed_vertices)
        fail("{}: its morph targets and joints move more than {} vertices in all", import_.name, most_posed_vertices);
}

std::vector<std::pair<Field, double>> GltfPose::active_targets(const GltfPrimitive& part) {
    const std::vector<Field> targets = part.primitive["targets"].items();
    if (targets.empty()) return {};
    const Field given = file_.at("nodes", part.node)["weights"].or_else(part.mesh["weights"]);
    const std::vector<double> weights = numbers_or(given, std::vector<double>(targets.size()));
    std::vector<std::pair<Field, double>> active;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        if (weights[i] != 0) active.emplace_back(targets[i], weights[i]);
    }
    return active;
}

GltfFile::Table GltfPose::morphed(const GltfPrimitive& part, std::string_view key, std::size_t width,
                                  std::size_t vertices) {
    GltfFile::Table table = file_.attribute(part.primitive["attributes"][key], width, vertices);
    for (const auto& [target, weight] : active_targets(part)) {
        const GltfFile::Table change = file_.attribute(target[key], width, table.count);
        for (std::size_t item = 0; item < change.count; ++item) {
            for (std::size_t i = 0; i < std::min(table.width, change.width); ++i)
                table.numbers[item * table.width + i] += weight * change[item][i];
        }
    }
    return table;
}

int GltfPose::joint_sets(const GltfPrimitive& part) {
    constexpr int most_sets = 16;
    if (!file_.find("skins", file_.at("nodes", part.node)["skin"])) return 0;
    const Field attributes = part.primitive["attributes"];
    int sets = 0;
    while (attributes[fmt::format("JOINTS_{}", sets)] && attributes[fmt::format("WEIGHTS_{}", sets)]) {
        if (++sets > most_sets) attributes.refuse("a vertex has more than {} joints", 4 * most_sets);
    }
    return sets;
}

const std::vector<Matrix3>& GltfPose::joints_of(int skin) {
    const auto [known, is_new] = joints_.try_emplace(skin);
    std::vector<Matrix3>& joints = known->second;
    if (!is_new) return joints;
    const Field source = file_.at("skins", skin);
    for (const int node : file_.nodes_in(source["joints"])) joints.push_back(in_scene_[node]);
    if (const Field accessor = source["inverseBindMatrices"]) {
        const GltfFile::Table inverses = file_.table(accessor.integer(), 16, joints.size());
        if (inverses.count < joints.size())
            source.refuse("the skin has {} joints, but {} inverse bind matrices", joints.size(), inverses.count);
        for (std::size_t i = 0; i < joints.size(); ++i) joints[i] = joints[i] * matrix_of(inverses[i]);
    }
    return joints;
}

std::vector<Matrix3> GltfPose::transforms(const GltfPrimitive& part, std::size_t vertices) {
    const int sets = joint_sets(part);
    if (sets == 0) return {in_scene_[part.node]};

    const std::vector<Matrix3>& joints = joints_of(file_.at("nodes", part.node)["skin"].integer());
    const Field attributes = part.primitive["attributes"];
    constexpr Matrix3 zero{{}, {}, {}, {}};
    std::vector<Matrix3> blends(vertices, zero);
    std::vector<double> totals(vertices);
    for (int set = 0; set < sets; ++set) {
        const GltfFile::Table indexes = file_.attribute(attributes[fmt::format("JOINTS_{}", set)], 4, vertices);
        const GltfFile::Table weights = file_.attribute(attributes[fmt::format("WEIGHTS_{}", set)], 4, vertices);
        for (std::size_t i = 0; i < 4 * vertices; ++i) {
            const double joint = indexes.numbers[i], weight = weights.numbers[i];
            if (weight == 0) continue;
            if (!(joint >= 0 && joint < static_cast<double>(joints.size())))
                attributes.refuse("vertex {} has joint {}, but its skin has {} joints", i / 4, joint, joints.size());
            blends[i / 4] = plus_scaled(blends[i / 4], joints[static_cast<std::size_t>(joint)], weight);
            totals[i / 4] += weight;
        }
    }
    // Rounded weights do not quite add up to 1, and a vertex with none stays where it is.
    for (std::size_t i = 0; i < vertices; ++i)
        blends[i] = totals[i] != 0 ? plus_scaled(zero, blends[i], 1 / totals[i]) : Matrix3{};
    return blends;
}

}  // namespace parlor::detail
