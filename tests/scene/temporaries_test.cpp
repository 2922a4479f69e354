// Holds the compiler to the lifetimes of values that are made inside a co_await, which g++ 12 gets wrong.
#include <set>

#include "parlor/parlor.hpp"
#include "parlor/testing.hpp"
#include "support/support.hpp"

namespace parlor::test {
namespace {

struct Counted {
    Counted() { alive.insert(this); }
    Counted(const Counted&) : Counted() {}
    ~Counted() { destroyed_twice += alive.erase(this) == 0; }

    static inline std::set<const Counted*> alive;
    static inline int destroyed_twice = 0;
};

struct CountedOptions {
    int number = 0;
    Counted counted{};
    std::function<void()> callback{};
};

Ticks by_reference(const CountedOptions& = {}) { return {1}; }
Ticks by_value(CountedOptions) { return {1}; }
Ticks of_one(Counted) { return {1}; }
Ticks of_list(const std::vector<Counted>&) { return {1}; }
Counted make_counted() { return {}; }

Sequence await_temporaries(bool flag, Counted named) {
    co_await by_reference();
    co_await by_reference({.number = 1});
    co_await by_value({.counted = named});
    co_await by_value({.callback = [named] {}});
    co_await of_one(flag ? make_counted() : named);
    co_await (flag ? of_one(make_counted()) : by_value({}));
    co_await of_list({named, make_counted()});
    co_await until([named] { return true; });
}

TEST(Temporaries, EachIsDestroyedOnceWhereverItsSequenceEnds) {
    for (const bool flag : {false, true}) {
        for (int ticks = 0; ticks < 10; ++ticks) {
            Stage stage;
            stage.push<Scene>();
            testing::Playtest play({}, stage);
            stage.top().start_sequence(await_temporaries(flag, {}));
            play.step(ticks);
        }
    }
    EXPECT_EQ(Counted::destroyed_twice, 0);
    EXPECT_EQ(Counted::alive.size(), 0u);
}

}  // namespace
}  // namespace parlor::test
