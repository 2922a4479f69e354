// Stack traces, through libbacktrace. It never uses the heap, so it works inside a simulation and in a signal handler.
#include "platform/system/call_sites.hpp"

#include PARLOR_BACKTRACE_HEADER

#include <array>
#include <optional>
#include <span>

#include "core/fail.hpp"
#include "files/os/os.hpp"
#include "parlor/core/function_ref.hpp"

namespace parlor {
namespace {

struct Stack {
    std::array<std::uintptr_t, 256> calls{};  ///< The innermost is first.
    std::size_t size = 0;
};

struct SourceLine {
    std::string_view file{};
    int line = 0;
};

struct LatestError {
    Stack stack;
    std::array<char, 200> message{};  ///< Its start.
    std::size_t message_size = 0;
};

constinit thread_local LatestError latest_error;
constinit backtrace_state* library = nullptr;

void ignore_error(void* /*data*/, const char* /*message*/, int /*number*/) {}

/// The first call on the stack is this function's own.
[[gnu::noinline]] void capture(Stack& stack) {
    stack.size = 0;
    const auto add = [](void* data, std::uintptr_t call) {
        Stack& own = *static_cast<Stack*>(data);
        own.calls[own.size++] = call;
        return own.size == own.calls.size() ? 1 : 0;
    };
    backtrace_simple(library, 0, add, ignore_error, &stack);
    // This keeps the call above from replacing the function's frame.
    asm volatile("");
}

/// Returns the innermost line at an address that passes a test. There are several where functions are inlined.
std::optional<SourceLine> line_at(std::uintptr_t call, FunctionRef<bool(std::string_view file)> is_wanted) {
    struct Search {
        FunctionRef<bool(std::string_view)> is_wanted;
        std::optional<SourceLine> found{};
    } search{is_wanted};
    const auto look = [](void* data, std::uintptr_t /*call*/, const char* file, int line, const char* /*function*/) {
        Search& own = *static_cast<Search*>(data);
        if (file != nullptr && line > 0 && own.is_wanted(file)) own.found = {file, line};
        return own.found ? 1 : 0;
    };
    backtrace_pcinfo(library, call, look, ignore_error, &search);
    return search.found;
}

/// Returns the innermost line of the calls that is neither the engine's nor the system's.
std::optional<SourceLine> games_line(std::span<const std::uintptr_t> calls) {
    if (calls.empty()) return std::nullopt;
    // The engine's sources are wherever this one is. An engine with no debug symbols has no lines at all.
    constexpr std::string_view own_name = "platform/system/call_sites.cpp";
    const auto own = line_at(calls.front(), [&](std::string_view file) { return file.ends_with(own_name); });
    const std::string_view engine = own ? own->file.substr(0, own->file.size() - own_name.size()) : "";
    const auto is_games = [&](std::string_view file) {
        const auto has = [&](std::string_view part) { return file.find(part) != std::string_view::npos; };
        return (engine.empty() || !file.starts_with(engine)) && !has("include/parlor/") && !has("/include/c++/") &&
               !file.starts_with("/usr/") && !file.starts_with("./") && !has("sysdeps/");
    };
    for (const std::uintptr_t call : calls) {
        if (const std::optional<SourceLine> found = line_at(call, is_games)) return found;
    }
    return std::nullopt;
}

class TracedCallSites final : public CallSites {
public:
    std::string site_of(std::string_view message) override {
        const auto& [stack, start, size] = latest_error;
        Stack here;
        capture(here);
        // What the two stacks share is the game's call of `run`, which is no cause.
        std::size_t inner = stack.size;
        for (; inner > 0 && here.size > 0 && stack.calls[inner - 1] == here.calls[here.size - 1]; --here.size) --inner;
        const bool is_that_error = message.find(std::string_view(start.data(), size)) != std::string_view::npos;
        const std::optional<SourceLine> site = is_that_error ? games_line({stack.calls.data(), inner}) : std::nullopt;
        return site ? fmt::format("{}:{}", site->file, site->line) : "";
    }

private:
    void on_crash(std::string_view cause) override {
        Stack stack;
        capture(stack);
        const std::optional<SourceLine> site = games_line({stack.calls.data(), stack.size});
        if (!site) return;
        const fmt::format_int line(site->line);
        for (const std::string_view part : std::array<std::string_view, 6>{
                 cause, " came in, or under, the game's code at ", site->file, ":", line.c_str(), "\n"})
            os::write(stderr, part);
    }
};

constinit TracedCallSites traced_call_sites;

[[gnu::constructor(101)]] void turn_call_sites_on() {
    library = backtrace_create_state(nullptr, 1, ignore_error, nullptr);
    if (library == nullptr) return;
    call_sites = &traced_call_sites;
    before_throwing = [](std::string_view message) {
        capture(latest_error.stack);
        latest_error.message_size = message.copy(latest_error.message.data(), latest_error.message.size());
    };
}

}  // namespace
}  // namespace parlor

/// A Debug build names this to the linker, which would otherwise leave this file out.
extern "C" [[gnu::used]] void parlor_link_call_sites() {}
