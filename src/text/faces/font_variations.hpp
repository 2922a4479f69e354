#pragma once

#include <string>
#include <string_view>
#include <vector>

struct hb_face_t;

namespace parlor::detail {

/// The axes and the named instances of a variable font. Any other font has none.
struct FontVariations {
    struct Axis {
        std::string tag;  ///< Such as "wght".
        std::string name;
        float low;
        float usual;
        float high;
    };

    struct Instance {
        std::string name;
        std::vector<float> coordinates;  ///< One for each axis.
    };

    /// The most axes, and the most instances, that a font may have.
    static constexpr unsigned max_count = 1024;

    /// Throws the cause alone.
    explicit FontVariations(hb_face_t* face);

    /// Returns a coordinate for each axis, for those fields of FontOptions. Throws the cause alone.
    std::vector<float> choose(std::string_view instance, float weight) const;

    std::vector<Axis> axes;
    std::vector<Instance> instances;
};

}  // namespace parlor::detail
