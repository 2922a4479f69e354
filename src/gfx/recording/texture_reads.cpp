#include "gfx/recording/texture_reads.hpp"

#include <algorithm>

namespace parlor::detail {
namespace {

template <typename Visit>
void each_reader(DrawList& list, std::uint32_t place, const Visit& visit) {
    for (std::size_t index = list.first_uses[place]; index < list.commands.size(); ++index) {
        if (Command& command = list.commands[index]; list.texture_of(command) == place) visit(command);
    }
}

/// The region that a command other than a blit reads.
Recti& source_of(DrawList& list, const Command& command) {
    return command.paint == Paint::facet ? list.facets[command.paint_index].source
                                         : list.shadings[command.paint_index].source;
}

/// One axis of a blit, which takes the pixels from `low` up to `high` to those of the texture or back.
struct BlitAxis {
    int offset;
    bool is_flipped;

    std::pair<int, int> to_texels(int low, int high) const {
        return is_flipped ? std::pair(offset - high + 1, offset - low + 1) : std::pair(offset + low, offset + high);
    }
    std::pair<int, int> to_pixels(int low, int high) const {
        return is_flipped ? to_texels(low, high) : std::pair(low - offset, high - offset);
    }
};

Box trim_blit(Command& command, Box content) {
    const BlitAxis across{command.offset.u, (command.flips & Command::flip_x) != 0};
    const BlitAxis down{command.offset.v, (command.flips & Command::flip_y) != 0};
    if (command.blend != Blend::replace && command.blend != by_effect) {
        const auto [left, right] = across.to_pixels(content.left, content.right);
        const auto [top, bottom] = down.to_pixels(content.top, content.bottom);
        // A command's box is never empty, so one that shows nothing keeps a pixel.
        const Box shown = command.box.narrowed(left, top, right, bottom);
        command.box = !shown.empty()
                          ? shown
                          : Box::of(command.box.left, command.box.top, command.box.left + 1, command.box.top + 1);
    }
    const auto [left, right] = across.to_texels(command.box.left, command.box.right);
    const auto [top, bottom] = down.to_texels(command.box.top, command.box.bottom);
    return Box::of(left, top, right, bottom);
}

bool is_read_by_effect(const DrawList& list, std::uint32_t place) {
    for (std::size_t index = list.first_uses[place]; index < list.commands.size(); ++index) {
        if (list.commands[index].blend != by_effect) continue;
        const Effect& effect = list.effect_of(list.commands[index]);
        if (effect.look_up.kind != LookUp::Kind::none && effect.look_up.texture == place) return true;
        const auto is_it = [&](const ShaderCall::Extra& extra) {
            return !extra.source.empty() && extra.texture == place;
        };
        if (effect.shader_call != no_entry && std::ranges::any_of(list.shader_calls[effect.shader_call].extras, is_it))
            return true;
    }
    return false;
}

}  // namespace

std::optional<Box> trim_reads(DrawList& list, std::uint32_t place) {
    if (is_read_by_effect(list, place)) return std::nullopt;
    Box read;
    each_reader(list, place, [&](Command& command) {
        if (command.paint == Paint::blit) {
            read = read.joined(trim_blit(command, list.textures[place]->content));
        } else {
            const auto [x, y, w, h] = source_of(list, command);
            read = read.joined(Box::of(x, y, x + w, y + h));
        }
    });
    return read;
}

void redirect_reads(DrawList& list, std::uint32_t place, std::shared_ptr<const TextureData> copy, Vec2i corner) {
    // Several commands may share one Shading or Facet, which gets a new place as it moves, so that it moves once.
    const std::uint32_t moved = list.add_texture(copy);
    list.first_uses[moved] = list.first_uses[place];
    each_reader(list, place, [&](Command& command) {
        if (command.paint == Paint::blit) {
            command.paint_index = moved;
            command.offset = {static_cast<std::int16_t>(command.offset.u - corner.x),
                              static_cast<std::int16_t>(command.offset.v - corner.y)};
            return;
        }
        (command.paint == Paint::facet ? list.facets[command.paint_index].texture
                                       : list.shadings[command.paint_index].texture) = moved;
        Recti& source = source_of(list, command);
        source = {source.x - corner.x, source.y - corner.y, source.w, source.h};
    });
    list.textures[place] = std::move(copy);
}

}  // namespace parlor::detail
