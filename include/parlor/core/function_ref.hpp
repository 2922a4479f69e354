#pragma once

#include <type_traits>

namespace parlor {

template <typename Signature>
class FunctionRef;

/// A non-owning reference to any callable, for use as a parameter. It never copies or allocates, and is valid only
/// during the call that receives it.
template <typename Result, typename... Args>
class FunctionRef<Result(Args...)> {
public:
    template <typename Callable>
        requires(!std::is_same_v<std::decay_t<Callable>, FunctionRef> &&
                 std::is_invocable_r_v<Result, Callable&, Args...>)
    FunctionRef(Callable&& callable) {
        using Target = std::remove_reference_t<Callable>;
        if constexpr (std::is_function_v<Target>) {
            target_.function = reinterpret_cast<void (*)()>(&callable);
        } else {
            target_.object = const_cast<std::remove_const_t<Target>*>(&callable);
        }
        call_ = [](Pointer target, Args... args) -> Result {
            if constexpr (std::is_function_v<Target>) {
                return static_cast<Result>(reinterpret_cast<Target*>(target.function)(static_cast<Args&&>(args)...));
            } else {
                return static_cast<Result>((*static_cast<Target*>(target.object))(static_cast<Args&&>(args)...));
            }
        };
    }

    Result operator()(Args... args) const { return call_(target_, static_cast<Args&&>(args)...); }

private:
    union Pointer {
        void* object;
        void (*function)();
    };

    Pointer target_{};
    Result (*call_)(Pointer, Args...);
};

}  // namespace parlor
