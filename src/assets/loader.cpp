#include "parlor/assets/loader.hpp"

#include "assets/load_queue.hpp"
#include "core/fail.hpp"

namespace parlor {

bool AnyFuture::ready() const { return state_ && state_->queue == nullptr; }
bool AnyFuture::failed() const { return state_ && !state_->error.empty(); }
std::string AnyFuture::error() const { return state_ ? state_->error : ""; }
float AnyFuture::progress() const { return state_ ? static_cast<float>(state_->percent) / 100 : 0; }

void AnyFuture::wait() const {
    if (!state_) fail("this Future is empty; get one from a Loader, or from Assets");
    if (ready()) return;
    state_->queue->guard.check("Future::wait, or Future::get before it was ready,");
    state_->queue->wait_for(state_->number);
    if (!ready()) fail("{}: its load waits for itself", state_->name);
}

const void* AnyFuture::value() const {
    wait();
    if (failed()) throw Error(state_->error);
    return state_->value;
}

Loader::Loader(SharedFiles files, const LoaderOptions& options)
    : queue_(std::make_shared<detail::LoadQueue>(std::move(files), options.threads)) {}

Loader::~Loader() = default;

std::shared_ptr<detail::LoadState> Loader::start(std::string_view name, std::unique_ptr<detail::LoadJob> job) {
    return queue_->start(name, std::move(job));
}

bool Loader::busy() const { return queue_->busy(); }
float Loader::progress() const { return queue_->progress(); }

void Loader::wait() {
    queue_->guard.check("Loader::wait()");
    queue_->wait_for_all();
}

void Loader::update() {
    if (queue_->simulation != nullptr)
        fail("the engine updates its own assets, by way of the replay; leave out the call of update()");
    std::vector<Event> events;
    queue_->collect(events, detail::LoadPace::as_they_end);
    for (const Event& event : events) queue_->apply(std::get<LoadEvent>(event));
}

void Loader::close() {
    queue_->guard.check("Loader::close()");
    queue_->end();
}

}  // namespace parlor
