#pragma once

#include <vector>

#include "ecs/storage.hpp"
#include "parlor/ecs/commands.hpp"

namespace parlor::detail {

/// The commands of one `defer`. A world reuses its queues, with their memory.
class CommandQueue {
public:
    explicit CommandQueue(Storage& storage) : storage_(storage), commands_(*this) {}

    Commands& open();
    void close() { is_open_ = false; }
    /// Runs the commands, first to last. None of the game's code runs meanwhile. Call `reset` after, in any case.
    void run();
    /// Drops the commands that have not run.
    void reset();

private:
    friend Commands;

    enum class Kind { spawn, despawn, add, remove, set_parent };

    struct Command {
        Kind kind;
        Entity entity;
        Entity parent{};
        const TypeInfo* removed = nullptr;
        std::size_t first_part = 0;
        std::size_t part_count = 0;
        std::size_t first_byte = 0;
    };

    void check_open(Action action) const;
    void check(Entity entity, Action action) const;
    /// `parts` must be packed.
    void push(Command command, std::span<const Part> parts = {});
    std::span<const Part> parts_of(const Command& command);
    void execute(const Command& command);
    void drop(const Command& command);

    Storage& storage_;
    Commands commands_;
    std::vector<Command> queued_;
    std::vector<Part> parts_;
    std::vector<std::byte> bytes_;  ///< The plain parts, end to end.
    std::size_t done_ = 0;
    bool is_open_ = false;
};

}  // namespace parlor::detail
