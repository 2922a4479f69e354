#include "net/match/typing_queue.hpp"

#include "core/log.hpp"
#include "core/strings/utf8.hpp"

namespace parlor::net {
namespace {

constexpr std::size_t longest_typing_backlog = 64 << 10;

std::string_view text_of(const Event& event) {
    if (const auto* typed = std::get_if<TextEvent>(&event)) return typed->text;
    if (const auto* mail = std::get_if<RemoteTextEvent>(&event)) return mail->text;
    return {};
}

/// Returns how much of a tick's `most_typed_bytes` an event takes.
std::size_t cost_of(const Event& event) { return text_of(event).size() + 1; }

}  // namespace

void TypingQueue::add(int player, Event event) {
    std::string_view text = text_of(event);
    const bool can_be_split = std::holds_alternative<TextEvent>(event);
    if (!is_utf8(text)) return warn("text that is not UTF-8 was not sent to the online match");
    if (!can_be_split && cost_of(event) > most_typed_bytes)
        return warn("a phone's message of {} bytes was not sent; an online match takes up to {}", text.size(),
                    most_typed_bytes - 1);
    // A key is always taken, or it could stay down.
    if (!std::holds_alternative<KeyEvent>(event) && bytes_ + cost_of(event) > longest_typing_backlog)
        return warn("{} bytes of text were not sent; an online match takes {} a tick", text.size(), most_typed_bytes);

    const auto push = [&](Event piece) {
        bytes_ += cost_of(piece);
        events_.emplace_back(player, std::move(piece));
    };
    if (!can_be_split) return push(std::move(event));
    while (!text.empty()) {
        std::size_t size = std::min(text.size(), most_typed_bytes - 1);
        while (!is_utf8(text.substr(0, size))) --size;
        push(TextEvent{std::string(text.substr(0, size))});
        text.remove_prefix(size);
    }
}

void TypingQueue::move_into(InputFrame& frame) {
    for (std::size_t room = most_typed_bytes; !events_.empty(); events_.pop_front()) {
        auto& [player, event] = events_.front();
        const std::size_t cost = cost_of(event);
        if (cost > room) return;
        room -= cost;
        bytes_ -= cost;
        if (frame.contains(player)) frame[player].typing.push_back(std::move(event));
    }
}

}  // namespace parlor::net
