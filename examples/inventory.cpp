// An inventory for a pad, a keyboard, a mouse or a finger: tabs, grids of slots, tooltips, and a very long list.
// Drag an item, or pick it up and put it down with confirm. The shoulder buttons, or Q and E, change the tab.
#include <array>
#include <map>
#include <parlor/parlor.hpp>

using namespace parlor;

namespace {

enum class Use { none, weapon, shield, helmet };

struct ItemKind {
    std::string_view name;
    std::string_view description;
    Use use = Use::none;
    int most = 1;  ///< In one slot.
};

constexpr std::array item_kinds{
    ItemKind{"Sword", "Sharp on both sides.", Use::weapon},
    ItemKind{"Shield", "Dented, but never pierced.", Use::shield},
    ItemKind{"Helmet", "One size fits nobody.", Use::helmet},
    ItemKind{"Potion", "Restores 20 health.", Use::none, 9},
    ItemKind{"Gem", "Any merchant will take it.", Use::none, 99},
};
enum KindIndex { sword, shield, helmet, potion, gem };

/// The slots of the container "worn".
constexpr std::array worn_uses{Use::helmet, Use::weapon, Use::shield};
constexpr std::array worn_hints{"A helmet goes here.", "A weapon goes here.", "A shield goes here."};

constexpr int bag_size = 18;
constexpr int vault_size = 100'000;

/// What one slot holds. With a count of 0 it is empty.
struct Stack {
    KindIndex kind = sword;
    int count = 0;
};

/// The game's own data and rules, which know nothing of widgets.
class Belongings {
public:
    Stack at(const SlotAddress& slot) const {
        const auto found = stacks_.find({slot.container, slot.index});
        return found != stacks_.end() ? found->second : Stack{};
    }

    void put(const SlotAddress& slot, Stack stack) { stacks_[{slot.container, slot.index}] = stack; }

    /// A move swaps two stacks, so each must suit the other's slot.
    bool can_move(const SlotAddress& from, const SlotAddress& to) const {
        return suits(at(from), to) && suits(at(to), from);
    }

    /// Tops up a stack of the same kind, and swaps with any other.
    void move(const SlotAddress& from, const SlotAddress& to) {
        Stack source = at(from);
        Stack target = at(to);
        if (source.kind == target.kind && target.count > 0) {
            const int moved = std::min(source.count, item_kinds[target.kind].most - target.count);
            source.count -= moved;
            target.count += moved;
        } else {
            std::swap(source, target);
        }
        put(from, source);
        put(to, target);
    }

private:
    static bool suits(Stack stack, const SlotAddress& slot) {
        return stack.count == 0 || slot.container != "worn" || item_kinds[stack.kind].use == worn_uses[slot.index];
    }

    std::map<std::pair<std::string, int>, Stack> stacks_;
};

/// The icons, side by side in the order of `item_kinds`.
Image icon_sheet() {
    return Image::from_ascii(R"(
        ........ww.ssssssss.....rr.......bbbb.............
        .......wws.sbbggbbs.....rr........ww......cccccc..
        ......wws..sbbggbbs...ssssss......ww.....cwwccccc.
        .....wws...sggggggs..swwsssss....wrrw...cwccccccdd
        .g..wws....sggggggs..swssssss...wrrrrw..cccccccddd
        .ggwws.....sbbggbbs..ssssssss..wrwrrrrw..cccccddd.
        ..ggs......sbbggbbs..s..ss..s..wrrrrrrw...cccddd..
        ..bgg.......sbggbs...ss.ss.ss..wrrrrrrw....ccdd...
        .bb.gg.......sggs....ss....ss...wwwwww......cd....
        bb............ss.....ss....ss.....................
    )",
                             {"w=#eef", "s=#9ab", "g=#fc5", "b=#853", "r=#e35", "c=#5de", "d=#29b"});
}

class Inventory final : public Game {
public:
    void init(Context& ctx) override {
        const Texture sheet = ctx.gfx().texture(icon_sheet());
        for (int kind = 0; kind < std::ssize(icons_); ++kind) icons_[kind] = {sheet, {kind * 10, 0, 10, 10}};

        // The shoulder buttons need no binding. These actions add keys, and let players rebind them.
        ctx.input().bind("tab_left", {PadButton::left_shoulder, Key::q});
        ctx.input().bind("tab_right", {PadButton::right_shoulder, Key::e});
        ctx.ui().options().mode = FocusMode::spatial;

        belongings_.put({"bag", 0}, {sword, 1});
        belongings_.put({"bag", 1}, {potion, 3});
        belongings_.put({"bag", 2}, {gem, 12});
        belongings_.put({"bag", 7}, {potion, 8});
        belongings_.put({"bag", 8}, {helmet, 1});
        belongings_.put({"worn", 2}, {shield, 1});
        belongings_.put({"vault", 1}, {gem, 99});
        belongings_.put({"vault", vault_size - 1}, {sword, 1});
    }

    void update(Context& ctx) override {
        Ui& ui = ctx.ui();
        ui.panel({.size = {256, 136}}, [&] {
            ui.tabs({.grow = 1}, tab_, {"Bag", "Vault"}, [&] { tab_ == 0 ? show_bag(ui) : show_vault(ui); });
            ui.label(hint(ui), {.color = ui.theme().dim_text, .align = Align::center});
        });
        ui.ensure_focus();
    }

private:
    void show_bag(Ui& ui) {
        ui.row({.anchor = anchor::center, .gap = 16}, [&] {
            ui.grid({}, 1, [&] {
                for (int index = 0; index < std::ssize(worn_uses); ++index)
                    show_slot(ui, {"worn", index}, worn_hints[index]);
            });
            ui.grid({}, 6, [&] {
                for (int index = 0; index < bag_size; ++index) show_slot(ui, {"bag", index});
            });
        });
    }

    /// Only the slots that show are declared, so the vault costs about as much as the bag.
    void show_vault(Ui& ui) {
        ui.list({.anchor = anchor::center}, vault_size, {.columns = 8},
                [&](int index) { show_slot(ui, {"vault", index}); });
    }

    void show_slot(Ui& ui, const SlotAddress& slot, std::string_view tooltip_if_empty = "") {
        SlotOptions options{.accepts = [&](const SlotAddress& from) { return belongings_.can_move(from, slot); }};
        std::string tooltip(tooltip_if_empty);
        if (const Stack stack = belongings_.at(slot); stack.count > 0) {
            const ItemKind& kind = item_kinds[stack.kind];
            options.icon = icons_[stack.kind];
            options.text = stack.count > 1 ? std::to_string(stack.count) : "";
            tooltip = std::string(kind.name) + "\n" + std::string(kind.description);
        }
        if (const auto from = ui.item_slot(slot, options, {.tooltip = tooltip}).dropped) belongings_.move(*from, slot);
    }

    std::string hint(const Ui& ui) const {
        const std::optional<SlotAddress> from = ui.dragged();
        if (!from) return "Drag an item, or pick it up with confirm.";
        return std::string(item_kinds[belongings_.at(*from).kind].name) + ": choose a slot, or cancel.";
    }

    std::array<Sprite, item_kinds.size()> icons_;
    Belongings belongings_;
    int tab_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    return run<Inventory>({.title = "Inventory", .args = {argc, argv}, .background = Color::hex("123")});
}
