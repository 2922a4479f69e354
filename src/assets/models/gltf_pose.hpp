#pragma once

#include "assets/models/gltf_file.hpp"
#include "gfx/recording/perspective.hpp"

namespace parlor::detail {

inline Point3 three_of(const double* numbers) { return {numbers[0], numbers[1], numbers[2]}; }

/// One use of a mesh's primitive, by a node of the scene.
struct GltfPrimitive {
    int node = 0;
    Field mesh;
    Field primitive;
};

/// The pose in which a glTF file is saved: its nodes' transforms, its skins' joints, and its default morph weights.
class GltfPose {
public:
    /// Throws unless the nodes form trees.
    GltfPose(ModelImport& import, GltfFile& file);

    bool is_root(int node) const { return is_root_[node]; }

    /// Throws if the morph targets and joints of the primitives so far are too much work to apply.
    void count(const GltfPrimitive& part, std::size_t vertices);
    /// An attribute with its morph targets applied. It is empty if the primitive does not have it.
    GltfFile::Table morphed(const GltfPrimitive& part, std::string_view key, std::size_t width, std::size_t vertices);
    /// What takes the vertices into the scene: a transform for each if they are skinned, or else one for them all.
    std::vector<Matrix3> transforms(const GltfPrimitive& part, std::size_t vertices);

private:
    /// The primitive's morph targets whose weights are not 0, with those weights.
    std::vector<std::pair<Field, double>> active_targets(const GltfPrimitive& part);
    /// How many pairs of JOINTS_n and WEIGHTS_n move the primitive.
    int joint_sets(const GltfPrimitive& part);
    /// Each joint's transform, times its inverse bind matrix.
    const std::vector<Matrix3>& joints_of(int skin);

    ModelImport& import_;
    GltfFile& file_;
    std::vector<bool> is_root_;
    std::vector<Matrix3> in_scene_;  ///< Each node's transform, with its ancestors'.
    std::map<int, std::vector<Matrix3>> joints_;
    std::uint64_t work_ = 0;
};

}  // namespace parlor::detail
