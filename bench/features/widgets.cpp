// A tick and a frame of immediate-mode and retained widgets.
#include "features/jobs.hpp"

namespace bench {

using namespace parlor;

namespace {

std::string caption_of(int index) { return "Room " + std::to_string(index); }

/// Declares a scrolling list of buttons in each tick. `number_of` gives each row's number.
JobOfSize declaring(int (*number_of)(int row, int rows, int tick)) {
    return [=](int rows) {
        return playing({.update = [=](Scene&, Context& ctx) {
            const auto tick = static_cast<int>(ctx.tick());
            ctx.ui().scroll_list([&] {
                for (int row = 0; row < rows; ++row) ctx.ui().button(caption_of(number_of(row, rows, tick)));
            });
        }});
    };
}

Job retaining(int rows) {
    return playing({[=](Scene&, Context& ctx) {
        auto& list = ctx.ui().root().add<ScrollList>();
        for (int row = 0; row < rows; ++row) list.add<Button>(caption_of(row));
    }});
}

/// A form with a label, a checkbox and a slider in each row.
Job declaring_a_form(int rows) {
    return playing({.update = [=, is_on = true, level = 0.5f](Scene&, Context& ctx) mutable {
        Ui& ui = ctx.ui();
        ui.scroll_list([&] {
            for (int row = 0; row < rows; ++row) {
                ui.row([&] {
                    ui.label(caption_of(row));
                    ui.checkbox("Lit", is_on);
                    ui.slider("Heat", level);
                });
            }
        });
    }});
}

/// A ListView whose focus goes down its last 90 rows again and again, a row in each tick.
JobOfSize stepping_through_a_list(bool is_retained) {
    return [=](int rows) {
        return playing({.update = [=, retained = static_cast<ListView*>(nullptr)](Scene&, Context& ctx) mutable {
            Ui& ui = ctx.ui();
            const auto build = [](Widget& item, int row) { item.add<Button>(caption_of(row % 100)); };
            const auto declare = [&](int row) { ui.button(caption_of(row % 100)); };
            if (is_retained && retained == nullptr) retained = &ui.root().add<ListView>({.grow = 1}, rows, build);
            ListView& list = is_retained ? *retained : ui.list({.grow = 1}, rows, declare);
            list.focus_item(rows - 90 + static_cast<int>(ctx.tick() % 90));
        }});
    };
}

}  // namespace

Features widget_features() {
    const JobOfSize in_order = declaring([](int row, int, int) { return row; });
    return {
        {"ui-immediate", "buttons", 10, 1000, in_order, "retained widgets", retaining, within(2)},
        {"ui-retained", "buttons", 10, 1000, retaining, a_frame_copy, copying_hd},
        {"ui-resorted", "buttons", 10, 1000,
         declaring([](int row, int rows, int tick) { return tick % 2 == 0 ? row : rows - row; }),
         "the list in one order", in_order, within(2)},
        {"ui-replaced", "buttons", 10, 1000,
         declaring([](int row, int rows, int tick) { return row + tick % 2 * rows; }), "a list that stays", in_order},
        {"ui-form", "rows", 5, 300, declaring_a_form, a_frame_copy, copying_hd},
        {"ui-list", "rows", 100, 10'000, stepping_through_a_list(false), a_frame_copy, copying_hd, floor_only,
         Growth::constant},
        {"ui-retained-list", "rows", 100, 10'000, stepping_through_a_list(true), a_frame_copy, copying_hd, floor_only,
         Growth::constant},
    };
}

}  // namespace bench
