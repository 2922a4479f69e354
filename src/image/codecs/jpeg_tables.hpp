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
    /// `components` is the frame header from their count on.
    void start_frame(Bytes components, bool is_progressive);
    void start_scan(Bytes segment);
    void end_image() const;

private:
    struct Component {
        int id = 0;
        int quantizer = 0;
        bool has_begun = false;  ///< A scan has given each of its blocks a first value.
    };

    void check_quantizer(const Component& component) const;

    std::bitset<256> codes_;  ///< By the byte that holds a table's class and number.
    std::bitset<256> quantizers_;
    std::vector<Component> components_;
    bool is_progressive_ = false;
};

}  // namespace parlor::codecs
