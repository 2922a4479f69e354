#pragma once

#include <bitset>
#include <vector>

#include "image/codecs/codecs.hpp"

namespace parlor::codecs {

/// Follows what a JPEG file defines and uses. stb takes that on trust, and reads stray memory for what is missing.
/// Each call is given a segment without its length, and throws if the file is damaged.
class JpegTables {
public:
    void define_codes(Bytes segment);
    void define_quantizers(Bytes segment);
    void define_restart_interval(Bytes segment);
    /// `components` is the frame header from their count on.
    void start_frame(Size size, Bytes components, bool is_progressive);
    void start_scan(Bytes segment);
    /// `restarts` is how many restart markers its data held.
    void end_scan(std::int64_t restarts) const;
    void end_image() const;

private:
    struct Component {
        int id = 0;
        Size blocks{};  ///< How many it has in a unit of a scan that it shares.
        int quantizer = 0;
        bool has_begun = false;  ///< A scan has given each of its blocks a first value.
    };

    void check_quantizer(const Component& component) const;
    /// How many units a scan has, if so many of them cover what one does in a shared scan.
    std::int64_t count_units(Size blocks) const;

    std::bitset<256> codes_;  ///< By the byte that holds a table's class and number.
    std::bitset<256> quantizers_;
    std::vector<Component> components_;
    Size size_{};
    Size most_blocks_{1, 1};
    bool is_progressive_ = false;
    std::int64_t restart_interval_ = 0;  ///< In units; 0 for none.
    std::int64_t scan_units_ = 0;
};

}  // namespace parlor::codecs
