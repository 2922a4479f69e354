#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor::replay {

/// Keeps a stream of bytes that can be taken back and written again, with all that it has ever held. So a mark stays
/// good whatever is written later, even over the bytes before it.
class StreamHistory {
public:
    struct Mark {
        std::size_t offset = 0;
        std::size_t cuts = 0;  ///< How many there had been.
    };

    /// The stream's first `start` bytes never change, and are not kept.
    explicit StreamHistory(std::size_t start) : start_(start), end_(start) {}

    /// Returns the offset at which the next bytes go.
    std::size_t end() const { return end_; }
    Mark mark() const { return {end_, cuts_.size()}; }
    void append(std::string_view piece);
    /// Makes the stream what it was at a mark. Returns how many of its first bytes are as they were before this call.
    std::size_t return_to(const Mark& mark);
    /// Returns the stream from an offset to its end.
    std::string_view from(std::size_t offset) const {
        return std::string_view(bytes_).substr(offset - start_, end_ - offset);
    }

private:
    /// Bytes that others have been written over.
    struct Cut {
        std::size_t offset;
        std::string tail;
    };

    std::size_t start_;
    std::size_t end_;
    /// It may go on past `end_`. Writing the same bytes there again, as a replay's viewer does, then costs no cut.
    std::string bytes_;
    std::vector<Cut> cuts_;
};

}  // namespace parlor::replay
