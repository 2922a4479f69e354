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
    if (status.machines.size() == 1) return "Friends can join this match.\n" + invitation(status.link, usual_relay_);

    std::string text;
    for (const MachineStatus& machine : status.machines) {
        if (machine.is_away && machine.is_this_one) return "Rejoining...";
        if (!machine.is_awaited && !machine.is_away) continue;
        text += (text.empty() ? "" : "\n") +
                (machine.is_awaited ? "Waiting for " + name_of(machine) : name_of(machine) + " is away");
    }
    return text;
}

void MatchBanner::show(const MatchStatus& status, const std::string& phones_url) {
    constexpr float margin = 4;
    constexpr float bar_height = 3;
    constexpr float code_scale = 2;
    std::string text = text_for(status);
    if (!phones_url.empty()) text += (text.empty() ? "" : "\n") + std::string("For phones here:");
    if (std::exchange(shown_, text) == text) return;
    if (text.empty()) return host_.set_overlay({}, OverlayPlace::corner);

    const TextOptions options{.wrap_width = 220};
    const Image code = phones_url.empty() ? Image() : remote::qr_image(phones_url);
    const float code_side = static_cast<float>(code.width()) * code_scale;
    const bool has_bar = status.phase == MatchStatus::Phase::catching_up;
    const Vec2 text_size = font_.measure(text, options);
    const Vec2 size{std::max(text_size.x, code_side) + 2 * margin,
                    text_size.y + code_side + 2 * margin + (has_bar ? margin + bar_height : 0)};
    const std::optional<Texture> texture = phones_url.empty() ? std::nullopt : std::optional(gfx_.texture(code));
    gfx_.render({static_cast<int>(size.x), static_cast<int>(size.y)}, Color::hex("0b0d16"), [&](Renderer& r) {
        font_.draw(r, text, {margin, margin}, options);
        if (texture) r.draw(*texture, {margin, margin + text_size.y}, {.scale = code_scale});
        if (has_bar)
            r.fill_rect({margin, size.y - margin - bar_height, (size.x - 2 * margin) * status.progress, bar_height},
                        Color::hex("7bd88f"));
    });
    if (texture) gfx_.destroy(*texture);
    host_.set_overlay(gfx_.frame(), OverlayPlace::corner);
}

}  // namespace parlor::net
