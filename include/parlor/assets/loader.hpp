#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "parlor/files/file_system.hpp"

namespace parlor {

class LoadContext;

namespace detail {
class LoadQueue;
struct LoadState;

struct LoadJob {
    virtual ~LoadJob() = default;
    virtual void decode(LoadContext& load) = 0;
    /// Returns the load's value, which lasts as long as the job.
    virtual const void* finish() = 0;
};
}  // namespace detail

/// What a background load's decoding function receives, on its worker thread.
class LoadContext {
public:
    /// Returns the file system to read from.
    virtual const FileSystem& files() const = 0;
    /// Reports the load's progress, from 0 to 1.
    virtual void report(float progress) = 0;

protected:
    ~LoadContext() = default;
};

/// A copyable handle to a background load of any type. Its state changes only at the start of a tick, or in `wait`.
class AnyFuture {
public:
    /// Returns whether the load has ended, with a value or with an error. An empty handle is never ready.
    bool ready() const;
    /// Returns whether the load has ended with an error.
    bool failed() const;
    /// Returns the error's message, which is empty unless the load has failed.
    std::string error() const;
    /// Returns the load's progress, from 0 to 1 in hundredths.
    float progress() const;
    /// Blocks until the load is ready. Throws in `draw`, unless the load is ready already.
    void wait() const;

protected:
    const void* value() const;

private:
    friend class Loader;
    friend detail::LoadQueue;
    std::shared_ptr<detail::LoadState> state_;
};

/// A copyable handle to a background load whose result is a `T`.
template <typename T>
class Future : public AnyFuture {
public:
    /// Waits for the load, and then returns its value or throws its error. The value lasts as long as any copy of this
    /// handle.
    T& get() const& { return const_cast<T&>(*static_cast<const T*>(value())); }
    /// Waits for the load, and returns a copy of its value, because a temporary future may destroy the original. An
    /// asset's value outlasts its future, so it is not copied.
    T get() const&&
        requires(!std::is_const_v<T>)
    {
        static_assert(std::is_copy_constructible_v<T>, "keep the Future in a variable: its value ends with it");
        return get();
    }
};

/// The settings of a Loader.
struct LoaderOptions {
    /// The number of worker threads, up to 64. 0 means one fewer than the number of cores, but from 1 to 4.
    int threads = 0;
};

/// Runs decoding functions on worker threads, in the order given. Use it and its futures from one thread.
class Loader {
public:
    /// Makes a loader, which keeps `files` alive until it closes.
    explicit Loader(SharedFiles files, const LoaderOptions& options = {});
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;
    ~Loader();

    /// Starts a background load, and returns its future. `decode(LoadContext&)` runs on a worker thread and returns the
    /// value, so it must not touch the game. What it throws becomes the future's error, which mentions `name`, and is
    /// logged if no copy of the future is left. Throws in `draw`.
    template <typename Decode>
    [[nodiscard]] auto load(std::string_view name, Decode decode) {
        return load(name, std::move(decode), [](auto decoded) { return decoded; });
    }

    /// Starts a background load in two steps. `decode(LoadContext&)` runs on a worker thread. `finish` then turns its
    /// result into the value on this thread, which is the place to make textures. `finish` is skipped if no copy of the
    /// future is left, so it may refer to whatever holds the future. Throws in `draw`.
    template <typename Decode, typename Finish>
    [[nodiscard]] auto load(std::string_view name, Decode decode, Finish finish) {
        using Decoded = std::invoke_result_t<Decode&, LoadContext&>;
        using Result = std::invoke_result_t<Finish&, Decoded>;
        struct Job final : detail::LoadJob {
            Job(Decode first, Finish second) : steps(std::move(first), std::move(second)) {}
            void decode(LoadContext& load) override { decoded.emplace(steps.first(load)); }
            const void* finish() override {
                if constexpr (std::is_reference_v<Result>) {
                    return &steps.second(std::move(*decoded));
                } else {
                    return &result.emplace(steps.second(*std::exchange(decoded, std::nullopt)));
                }
            }

            std::pair<Decode, Finish> steps;
            std::optional<Decoded> decoded;
            std::optional<std::conditional_t<std::is_reference_v<Result>, bool, Result>> result;
        };
        Future<std::remove_reference_t<Result>> future;
        future.state_ = start(name, std::make_unique<Job>(std::move(decode), std::move(finish)));
        return future;
    }

    /// Returns whether any load is not ready yet.
    bool busy() const;
    /// Returns the combined progress, from 0 to 1, of the loads since the loader was last idle.
    float progress() const;
    /// Blocks until every load is ready. Do not call it in `draw`.
    void wait();

    /// Updates the futures with what the workers have done. The engine does this for its own loader, and records it in
    /// the replay.
    void update();
    /// Waits for all loads, then ends the threads and releases the files. The loader accepts no more loads.
    void close();

private:
    friend detail::LoadQueue;
    std::shared_ptr<detail::LoadState> start(std::string_view name, std::unique_ptr<detail::LoadJob> job);

    std::shared_ptr<detail::LoadQueue> queue_;
};

}  // namespace parlor
