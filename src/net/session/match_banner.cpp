#include "net/session/match_banner.hpp"

#include <fmt/format.h>

#include "net/session/status_text.hpp"
#include "parlor/gfx/renderer.hpp"
#include "parlor/remote/qr_code.hpp"

namespace parlor::net {

std::string MatchBanner::text_for(const MatchStatus& status) {
    constexpr double notice_seconds = 8;
    if (status.is_alone) {
        if (!alone_since_) alone_since_ = host_.now();
        return host_.now() < *alone_since_ + notice_seconds ? status.notice + "\nYou can play on alone." : "";
    }
    if (status.is_reconnecting) return "Reconnecting...";
    if (status.phase == MatchStatus::Phase::catching_up)
        return fmt::format("Catching up: {:.0f}%", status.progress * 100);
    if (status.machines.size() == 1)
        return fmt::format("Join with {}\nat {}", spoken_code(status.link),
                           status.link.substr(0, status.link.rfind('/')));

    std::string text;
    for (const MachineStatus& machine : status.machines) {
        if (!machine.is_awaited && (!machine.is_away || machine.is_this_one)) continue;
        text += (text.empty() ? "" : "\n") +
                (machine.is_awaited ? "Waiting for " + name_of(machine) : name_of(machine) + " is away");
    }
    return text;
}

void MatchBanner::show_code(const std::string& url) {
    constexpr int square = 2;
    const Image code = remote::qr_image(url);
    const Texture texture = gfx_.texture(code);
    gfx_.render({code.width() * square, code.height() * square}, Color::white,
                [&](Renderer& r) { r.draw(texture, {}, {.scale = square}); });
    gfx_.destroy(texture);
    host_.set_overlay(gfx_.frame(), OverlayPlace::corner);
}

void MatchBanner::show(const MatchStatus& status, const std::string& phones_url) {
    constexpr float margin = 4;
    constexpr float bar_height = 3;
    const std::string text = text_for(status);
    const std::string& content = text.empty() ? phones_url : text;
    if (std::exchange(shown_, content) == content) return;
    if (text.empty() && !phones_url.empty()) return show_code(phones_url);
    if (text.empty()) return host_.set_overlay({}, OverlayPlace::corner);

    const TextOptions options{.wrap_width = 220};
    const bool has_bar = status.phase == MatchStatus::Phase::catching_up;
    const Vec2 size = font_.measure(text, options) + Vec2{2 * margin, 2 * margin + (has_bar ? margin + bar_height : 0)};
    gfx_.render({static_cast<int>(size.x), static_cast<int>(size.y)}, Color::hex("0b0d16"), [&](Renderer& r) {
        font_.draw(r, text, {margin, margin}, options);
        if (has_bar)
            r.fill_rect({margin, size.y - margin - bar_height, (size.x - 2 * margin) * status.progress, bar_height},
                        Color::hex("7bd88f"));
    });
    host_.set_overlay(gfx_.frame(), OverlayPlace::corner);
}

}  // namespace parlor::net
