#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "parlor/core/lifetime.hpp"
#include "parlor/core/sized_object.hpp"
#include "parlor/fx/duration.hpp"
#include "parlor/fx/task.hpp"

namespace parlor {

class Behavior;
class Context;
class Drawable;
class Game;
class Scene;

namespace detail {
class SequencePromise;
class SequenceRunner;
}  // namespace detail

/// The return type of a coroutine for a cutscene or a script. It runs once it is given to `start_sequence` or to
/// `co_await`. It can `co_await` Ticks, Seconds, a Task, a Choice, `until(condition)` or another Sequence.
///
/// So that nothing dangles, the coroutine cannot be a lambda, and must take its arguments by value. It may still refer
/// to the Context, the Game, and any Scene, Behavior or Drawable, including `this`. The sequence then ends when that
/// object does.
class [[nodiscard]] Sequence {
public:
    Sequence(Sequence&& other) noexcept : promise_(std::exchange(other.promise_, nullptr)) {}
    Sequence& operator=(Sequence&&) = delete;
    ~Sequence();

private:
    friend detail::SequencePromise;
    friend detail::SequenceRunner;

    explicit Sequence(detail::SequencePromise& promise) : promise_(&promise) {}

    detail::SequencePromise* promise_;
};

/// A condition that a sequence can await, from `until`.
class [[nodiscard]] Condition {
public:
    explicit Condition(std::function<bool()> test) : test_(std::move(test)) {}

private:
    friend detail::SequencePromise;

    std::function<bool()> test_;
};

/// Returns a condition for `co_await`, which waits until `test` returns true. It is tested at once, and then in each
/// tick.
template <typename Test>
Condition until(const Test& test) {
    return Condition(test);
}

/// A question that has been put to the player. `co_await` waits for it, and gives the index of the answer.
class Choice {
public:
    static constexpr int no_answer = -1;  ///< What `answer()` returns when there is no answer.

    /// Makes a choice from the task that asks the question, and the place in which that task stores the answer.
    Choice(Task task, std::shared_ptr<const int> answer) : task_(std::move(task)), answer_(std::move(answer)) {}

    /// Returns the task that is done once the player has answered.
    const Task& task() const { return task_; }
    /// Returns the index of the answer, counted from 0. It is `no_answer` until the task is done, and if it was
    /// cancelled.
    int answer() const { return answer_ ? *answer_ : no_answer; }

private:
    Task task_;
    std::shared_ptr<const int> answer_;
};

namespace detail {

/// Whether the compiler gets the lifetimes inside a co_await right. It is a template so that only a sequence asks.
template <typename...>
inline constexpr bool compiler_has_sound_coroutines =
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 13
    false;
#else
    true;
#endif

template <typename T>
concept EndsSequences = std::is_convertible_v<T*, const Scene*> || std::is_convertible_v<T*, const Behavior*> ||
                        std::is_convertible_v<T*, const Drawable*>;

template <typename Parameter, typename T = std::remove_cvref_t<Parameter>>
concept SafeInSequence =
    (std::is_lvalue_reference_v<Parameter> &&
     (EndsSequences<T> || std::is_same_v<T, Context> || std::is_convertible_v<T*, const Game*>)) ||
    (!std::is_reference_v<Parameter> && !std::is_pointer_v<T> && !std::ranges::enable_borrowed_range<T>);

/// Each `co_await` only notes what it waits for. The runner decides when to go on.
class SequencePromise : public SizedObject {
public:
    struct Waiter : std::suspend_always {
        void await_resume() const {
            if (promise->error_) std::rethrow_exception(std::exchange(promise->error_, nullptr));
        }
        SequencePromise* promise;
    };
    struct AnswerWaiter : Waiter {
        int await_resume() const {
            Waiter::await_resume();
            return promise->choice_.answer();
        }
    };
    struct FirstWaiter : Waiter {
        void await_suspend(std::coroutine_handle<> frame) const { promise->frame_ = frame.address(); }
    };

    FirstWaiter initial_suspend() { return {wait_for({})}; }
    static std::suspend_always final_suspend() noexcept { return {}; }
    static void return_void() {}
    void unhandled_exception() { error_ = std::current_exception(); }

    Waiter await_transform(Duration delay) { return wait_for({.delay = delay}); }
    Waiter await_transform(const Task& task) { return wait_for({.task = task}); }
    Waiter await_transform(const Condition& condition) { return wait_for({.condition = condition.test_}); }
    Waiter await_transform(Sequence&& inner) { return wait_for({.inner = &inner}); }
    AnswerWaiter await_transform(const Choice& choice) {
        choice_ = choice;
        return {wait_for({.task = choice.task()})};
    }

protected:
    Sequence sequence(std::coroutine_handle<> handle) {
        handle_ = handle;
        return Sequence(*this);
    }

    void borrow(const Sequence& inner);
    template <typename T>
    void borrow(const T& argument) {
        if constexpr (std::is_convertible_v<const T*, const Scene*>) {
            borrow_object(static_cast<const Scene&>(argument));
        } else if constexpr (std::is_convertible_v<const T*, const Behavior*>) {
            borrow_object(static_cast<const Behavior&>(argument));
        } else if constexpr (EndsSequences<T>) {
            borrow_object(static_cast<const Drawable&>(argument));
        }
    }

private:
    friend Sequence;
    friend SequenceRunner;

    struct Wait {
        Duration delay{};
        Task task{};
        std::function<bool()> condition{};
        Sequence* inner = nullptr;
    };

    /// An object that the sequence has a reference to.
    struct Borrowed {
        const void* address;
        LifetimeWatch lifetime;
    };

    void borrow_object(const Scene& scene);
    void borrow_object(const Behavior& behavior);
    void borrow_object(const Drawable& drawable);
    /// Throws if one of those objects has been freed.
    void check_borrowed() const;

    Waiter wait_for(Wait wait) {
        wait_ = std::move(wait);
        return {{}, this};
    }

    void resume() const;
    void destroy() const;

    std::coroutine_handle<> handle_;
    void* frame_ = nullptr;
    Wait wait_;
    Choice choice_{{}, nullptr};
    std::exception_ptr error_;
    std::vector<Borrowed> borrowed_;
};

}  // namespace detail
}  // namespace parlor

template <typename... Parameters>
struct std::coroutine_traits<parlor::Sequence, Parameters...> {
    static_assert(
        parlor::detail::compiler_has_sound_coroutines<Parameters...>,
        "build with clang, or g++ 13 or later, to use a Sequence: this g++ frees values twice inside co_await. "
        "On Debian 12, install clang-19, and configure with: cmake --fresh -DCMAKE_CXX_COMPILER=clang++-19");
    static_assert((parlor::detail::SafeInSequence<Parameters> && ...),
                  "a Sequence outlives its call: make it a function, not a lambda, and pass values, not references, "
                  "pointers or views; only a Scene, Behavior, Drawable, Game or Context may be passed by reference");

    // NOLINTNEXTLINE(readability-identifier-naming): the language names it.
    struct promise_type : parlor::detail::SequencePromise {
        explicit promise_type(const std::remove_reference_t<Parameters>&... arguments) { (borrow(arguments), ...); }
        parlor::Sequence get_return_object() {
            return sequence(std::coroutine_handle<promise_type>::from_promise(*this));
        }
    };
};
