#pragma once

#include <map>
#include <memory>

#include "gfx/recording/draw_list.hpp"
#include "parlor/gfx/post.hpp"

namespace parlor::detail {

/// Hashes draw lists, so that two runs of one frame can be compared without painting them. The hashes mean nothing
/// outside the process.
class DrawDigest {
public:
    struct Value {
        std::uint64_t hash = 0;
        std::size_t commands = 0;

        friend bool operator==(const Value&, const Value&) = default;
    };

    /// The list need not be finished.
    void add(const DrawList& list);
    void add(const PostSettings& post);
    /// Returns the digest of the lists since the last call.
    Value take();

private:
    template <typename Item>
    void add_bytes(std::span<const Item> items);
    template <typename... Fields>
    void add_fields(const Fields&... fields);
    /// A texture is hashed when it is first seen. So glyphs that are added to a page later make no difference.
    std::uint64_t hash_of(const std::shared_ptr<const TextureData>& texture);

    Value value_;
    std::map<std::weak_ptr<const TextureData>, std::uint64_t, std::owner_less<>> texture_hashes_;
};

}  // namespace parlor::detail
