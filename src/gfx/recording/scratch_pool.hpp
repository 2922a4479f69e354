#pragma once

#include <memory>
#include <typeinfo>
#include <utility>
#include <vector>

namespace parlor::detail {

/// Keeps working memory for drawing from frame to frame. It belongs to the renderer, so that drawing changes nothing in
/// the simulation's objects.
class ScratchPool {
public:
    /// Calls `use` with a `T` that nothing else is using, and that still holds what its last user left in it.
    template <typename T, typename Use>
    void lend(const Use& use) {
        std::size_t index = 0;
        while (index < spares_.size() && (!spares_[index].object || *spares_[index].type != typeid(T))) ++index;
        if (index == spares_.size()) spares_.push_back({&typeid(T), std::make_shared<T>()});
        std::shared_ptr<void> object = std::move(spares_[index].object);
        try {
            use(*static_cast<T*>(object.get()));
        } catch (...) {
            spares_[index].object = std::move(object);
            throw;
        }
        spares_[index].object = std::move(object);
    }

private:
    struct Spare {
        const std::type_info* type;
        std::shared_ptr<void> object;  ///< Null while it is lent.
    };

    std::vector<Spare> spares_;
};

}  // namespace parlor::detail
