#pragma once

#include <memory>
#include <vector>

#include "parlor/core/function_ref.hpp"
#include "parlor/engine/game.hpp"
#include "parlor/engine/window.hpp"

namespace parlor {

namespace detail {

/// All of a game's windows but the first, which drives them. They share its ticks and its journal.
class WindowTree {
public:
    explicit WindowTree(Runtime& first) : first_(first) {}

    /// Opens a window below the one whose number is `opener`, and runs its `init`.
    ChildWindow open(int opener, const WindowConfig& config, Callbacks game);
    /// Makes a window close at the end of the tick, with those below it.
    void mark_for_closing(int number);
    /// The first window is number 0.
    bool is_open(int number) const;
    bool has_opened_any() const { return last_number_ > 0; }

    // A tick has these three steps, and the journal comes between the first two.

    /// Appends each window's events, after a WindowEvent.
    void gather(std::vector<Event>& events);
    /// Hands those out again, and leaves the first window's.
    void deliver(std::vector<Event>& events);
    void update();

    /// Visits the windows in the order of their opening, so each comes after the one above it.
    void for_each(FunctionRef<void(Runtime&)> visit) const;
    /// Closes every one, and throws the first error only after that.
    void close_all();

private:
    struct Node {
        int number;
        int parent;
        std::shared_ptr<Runtime> runtime;
        bool is_closing = false;
        bool is_due = false;  ///< It was open when this tick's events were gathered.
    };

    /// Closes one whose `init` has failed, with all that it opened.
    void discard(int number);
    /// Those from that number on, the newest first.
    void close_marked(int first_number);

    Runtime& first_;
    std::vector<Node> nodes_;
    int last_number_ = 0;
    bool is_ending_ = false;
};

}  // namespace detail

using detail::WindowTree;

}  // namespace parlor
