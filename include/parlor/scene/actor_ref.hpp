// Internal: games do not use this header directly.
#pragma once

namespace parlor::detail {

class ActorSlot;

/// Points to the slot that says where an actor is. The slot lasts for as long as anything points to it, so that a
/// handle to a freed actor can still give its name and its tags.
class ActorRef {
public:
    ActorRef() = default;
    explicit ActorRef(ActorSlot& slot) noexcept;
    ActorRef(const ActorRef& other) noexcept;
    ActorRef(ActorRef&& other) noexcept : slot_(other.slot_) { other.slot_ = nullptr; }
    ActorRef& operator=(ActorRef other) noexcept {
        ActorSlot* const old = slot_;
        slot_ = other.slot_;
        other.slot_ = old;
        return *this;
    }
    ~ActorRef() {
        if (slot_ != nullptr) release();
    }

    /// Returns the slot, or null if the reference is empty.
    ActorSlot* get() const { return slot_; }
    ActorSlot& operator*() const { return *slot_; }
    ActorSlot* operator->() const { return slot_; }

private:
    void release() noexcept;

    ActorSlot* slot_ = nullptr;
};

}  // namespace parlor::detail
