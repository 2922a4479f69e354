#include "engine/replay/stream_history.hpp"

#include <algorithm>
#include <span>

namespace parlor::replay {

void StreamHistory::append(std::string_view piece) {
    const std::string_view known = std::string_view(bytes_).substr(end_ - start_);
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(piece, known).in1 - piece.begin());
    if (same < piece.size()) {
        if (same < known.size()) cuts_.push_back({end_ + same, std::string(known.substr(same))});
        bytes_.resize(end_ + same - start_);
        bytes_ += piece.substr(same);
    }
    end_ += piece.size();
}

std::size_t StreamHistory::return_to(const Mark& mark) {
    std::size_t intact = mark.offset;
    std::string lost;
    for (const Cut& cut : std::span(cuts_).subspan(mark.cuts)) {
        if (cut.offset >= intact) continue;
        lost.insert(0, cut.tail, 0, intact - cut.offset);
        intact = cut.offset;
    }
    const std::size_t unchanged = std::min(end_, intact);
    end_ = intact;
    append(lost);
    return unchanged;
}

}  // namespace parlor::replay
