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
    /// The value lasts as long as the job.
    virtual const void* finish() = 0;
};
}  // namespace detail

/// What a decoding function is given, on its worker thread.
class LoadContext {
public:
    virtual const FileSystem& files() const = 0;
    /// How far it has got, from 0 to 1.
    virtual void report(float progress) = 0;

protected:
    ~LoadContext() = default;
};

/// A copyable handle to a load, of any type. It changes only as a tick starts, or in `wait`.
class AnyFuture {
public:
    /// Whether the load is over, with a value or with an error. Never true of an empty handle.
    bool ready() const;
    bool failed() const;
    /// Empty unless it has failed.
    std::string error() const;
    /// From 0 to 1, in hundredths.
    float progress() const;
    /// Makes it ready now, however long that takes. Not in draw, unless it is ready.
    void wait() const;

protected:
    const void* value() const;

private:
    friend class Loader;
    friend detail::LoadQueue;
    std::shared_ptr<detail::LoadState> state_;
};

template <typename T>
class Future : public AnyFuture {
public:
    /// Waits, and then gives the value or throws the error. The value lasts as long as any copy of this handle.
    T& get() const& { return const_cast<T&>(*static_cast<const T*>(value())); }
    /// A temporary future may take its value with it, so it gives a copy. An asset's value lasts, and is not copied.
    T get() const&&
        requires(!std::is_const_v<T>)
    {
        static_assert(std::is_copy_constructible_v<T>, "keep the Future in a variable: its value ends with it");
        return get();
    }
};

struct LoaderOptions {
    int threads = 0;  ///< Up to 64; 0 is one fewer than there are cores, from 1 to 4.
};

/// Runs decoding functions on worker threads, in the order given. Use it and its futures from one thread.
class Loader {
public:
    /// It keeps the files alive until it closes.
    explicit Loader(SharedFiles files, const LoaderOptions& options = {});
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;
    ~Loader();

    /// `decode(LoadContext&)` returns the value, and must not touch the game. What it throws becomes the future's
    /// error, which then names `name`; with no copy of the future left, that is logged. Not in draw.
    template <typename Decode>
    [[nodiscard]] auto load(std::string_view name, Decode decode) {
        return load(name, std::move(decode), [](auto decoded) { return decoded; });
    }

    /// `finish` then makes the value from that, on this thread: the place to make textures. It is skipped if no copy of
    /// the future is left, so it may refer to whatever holds the future.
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

    /// Whether any load is not ready.
    bool busy() const;
    /// From 0 to 1, over the loads since it was last idle.
    float progress() const;
    /// Makes every load ready now. Not in draw.
    void wait();

    /// Tells the futures what the workers have done. The engine does this for its own, by way of the replay.
    void update();
    /// Waits, then ends the threads and lets go of the files. It takes no more loads.
    void close();

private:
    friend detail::LoadQueue;
    std::shared_ptr<detail::LoadState> start(std::string_view name, std::unique_ptr<detail::LoadJob> job);

    std::shared_ptr<detail::LoadQueue> queue_;
};

}  // namespace parlor
