#include "parlor/scene/sequence.hpp"

#include "core/fail.hpp"
#include "parlor/scene/scene.hpp"

namespace parlor {
namespace detail {
namespace {

/// A coroutine's frame starts with the functions that resume and destroy it, and a handle relies on that. g++ 12 puts a
/// variable ahead of them when an `if`, a `while` or a `switch` has a `co_await` in its condition, and the coroutine
/// has no variables of its own. The handle that is made from the promise then still finds the two, but not the frame.
void call_misplaced(std::coroutine_handle<> handle, int which, void* frame) {
    using Function = void (*)(void*);
    static_cast<const Function*>(handle.address())[which](frame);
}

}  // namespace

void SequencePromise::resume() const {
    handle_.address() == frame_ ? handle_.resume() : call_misplaced(handle_, 0, frame_);
}

void SequencePromise::destroy() const {
    handle_.address() == frame_ ? handle_.destroy() : call_misplaced(handle_, 1, frame_);
}

void SequencePromise::borrow_object(const Scene& scene) { borrowed_.push_back({&scene, scene.watch_lifetime()}); }

void SequencePromise::borrow_object(const Behavior& behavior) {
    borrowed_.push_back({&behavior, behavior.watch_lifetime()});
}

void SequencePromise::borrow_object(const Drawable& drawable) {
    borrowed_.push_back({&drawable, drawable.watch_lifetime()});
}

void SequencePromise::check_borrowed() const {
    for (const Borrowed& each : borrowed_) {
        if (!each.lifetime.expired()) continue;
        fail(
            "a Sequence refers to a scene, a behaviour or a drawable that has been freed; start a sequence as soon as "
            "it is made");
    }
}

void SequencePromise::borrow(const Sequence& inner) {
    if (inner.promise_ == nullptr) return;
    borrowed_.insert(borrowed_.end(), inner.promise_->borrowed_.begin(), inner.promise_->borrowed_.end());
}

}  // namespace detail

Sequence::~Sequence() {
    if (promise_ != nullptr) promise_->destroy();
}

}  // namespace parlor
