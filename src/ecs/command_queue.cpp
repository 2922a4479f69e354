#include "ecs/command_queue.hpp"

#include "core/fail.hpp"

namespace parlor {
namespace detail {

Commands& CommandQueue::open() {
    is_open_ = true;
    return commands_;
}

void CommandQueue::check_open(Action action) const {
    if (!is_open_) fail("{}: these Commands have outlived their defer; queue inside its closure", action.text());
}

void CommandQueue::check(Entity entity, Action action) const {
    check_open(action);
    if (!storage_.entities.current(entity)) storage_.entities.refuse(entity, action);
}

void CommandQueue::push(Command command, std::span<const Part> parts) {
    command.first_part = parts_.size();
    command.part_count = parts.size();
    command.first_byte = bytes_.size();
    for (const Part& part : parts) {
        parts_.push_back(part);
        const auto* bytes = static_cast<const std::byte*>(part.value);
        if (!part.boxed) bytes_.insert(bytes_.end(), bytes, bytes + part.type->size);
    }
    queued_.push_back(command);
}

std::span<const Part> CommandQueue::parts_of(const Command& command) {
    const std::span<Part> parts = std::span(parts_).subspan(command.first_part, command.part_count);
    std::size_t byte = command.first_byte;
    for (Part& part : parts) {
        if (part.boxed) continue;
        part.value = &bytes_[byte];
        byte += part.type->size;
    }
    return parts;
}

void CommandQueue::execute(const Command& command) {
    EntityTable& entities = storage_.entities;
    const Entity entity = command.entity;
    if (!entities.current(entity) || (command.parent && !entities.current(command.parent))) return drop(command);
    if (command.kind != Kind::spawn) entities.checked(entity, {"a deferred command"});
    switch (command.kind) {
    case Kind::spawn: storage_.spawn(entity, parts_of(command)); break;
    case Kind::despawn: storage_.despawn(entity); break;
    case Kind::add: storage_.add(entity, parts_of(command).front()); break;
    case Kind::remove: storage_.remove(entity, *command.removed); break;
    case Kind::set_parent: entities.set_parent(entity, command.parent); break;
    }
}

void CommandQueue::drop(const Command& command) {
    for (const Part& part : parts_of(command)) storage_.boxes.discard(part);
    if (command.kind == Kind::spawn) storage_.entities.release(command.entity);
}

void CommandQueue::run() {
    for (; done_ < queued_.size(); ++done_) execute(queued_[done_]);
}

void CommandQueue::reset() {
    for (; done_ < queued_.size(); ++done_) drop(queued_[done_]);
    queued_.clear();
    parts_.clear();
    bytes_.clear();
    done_ = 0;
    close();
}

}  // namespace detail

using detail::CommandQueue;

Entity Commands::spawn_parts(std::span<detail::Part> parts) {
    queue_.check_open({"spawn"});
    queue_.storage_.boxes.pack(parts);
    const Entity entity = queue_.storage_.entities.reserve();
    queue_.push({CommandQueue::Kind::spawn, entity}, parts);
    return entity;
}

void Commands::despawn(Entity entity) {
    queue_.check(entity, {"despawn"});
    queue_.push({CommandQueue::Kind::despawn, entity});
}

void Commands::add_part(Entity entity, detail::Part part) {
    queue_.check(entity, {"add", part.type});
    queue_.storage_.boxes.pack({&part, 1});
    queue_.push({CommandQueue::Kind::add, entity}, {&part, 1});
}

void Commands::remove_type(Entity entity, const detail::TypeInfo& type) {
    queue_.check(entity, {"remove", &type});
    queue_.push({.kind = CommandQueue::Kind::remove, .entity = entity, .removed = &type});
}

void Commands::set_parent(Entity child, Entity parent) {
    queue_.check(child, {"set_parent"});
    if (parent) queue_.check(parent, {"set_parent"});
    queue_.push({.kind = CommandQueue::Kind::set_parent, .entity = child, .parent = parent});
}

}  // namespace parlor
