#pragma once

#include <array>

#include "assets/levels/builder.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor::tiled {

/// The signs that a tile set has changed since its files were saved. They share a cause, so they make one warning.
class StaleTiles {
public:
    enum class Kind {
        use,         ///< A cell or an object has a tile that is gone.
        definition,  ///< The tile set describes a tile that is gone, or has it as a frame.
        image,       ///< An image is not of the size that was saved.
    };

    /// `describe` gives the place and the fault. It is called only for the first of each kind, and the rest are
    /// counted.
    void note(Kind kind, FunctionRef<std::string()> describe) {
        Note& kept = notes_[static_cast<std::size_t>(kind)];
        if (kept.count++ == 0) kept.first = describe();
    }

    /// Gives the warning, if anything was noted.
    void warn(detail::LevelBuilder& builder) const {
        std::string warning;
        for (const auto& [first, count] : notes_) {
            if (count > 0) warning += first + (count > 1 ? fmt::format(" (and {} more like it); ", count - 1) : "; ");
        }
        if (!warning.empty()) builder.add_warning(warning + "open the map in Tiled to adjust it");
    }

private:
    struct Note {
        std::string first{};
        std::int64_t count = 0;
    };

    std::array<Note, 3> notes_{};
};

}  // namespace parlor::tiled
