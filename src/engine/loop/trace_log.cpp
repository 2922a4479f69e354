#include "engine/loop/trace_log.hpp"

#include "parlor/core/json.hpp"

#include <nlohmann/json.hpp>

#include "core/log.hpp"
#include "parlor/files/file.hpp"

namespace parlor {
namespace {

constexpr std::string_view trace_ending = "\n]}\n";

}  // namespace

TraceLog::TraceLog(std::filesystem::path path) : draft_(std::move(path)) {
    draft_.append(fmt::format(R"({{"displayTimeUnit":"ms","traceEvents":[{}{{"name":"thread_name","ph":"M","ts":0,)"
                              R"("pid":1,"tid":{},"args":{{"name":"game"}}}})",
                              '\n', profiled_thread()));
}

void TraceLog::add_zones() {
    if (!profiler_) return;
    profiler_->take(records_);
    std::string text;
    for (const ZoneRecord& zone : records_) {
        const auto [name, is_new] = quoted_names_.try_emplace(zone.name);
        if (is_new) name->second = Json(zone.name).dump(-1, ' ', false, Json::error_handler_t::replace);
        const std::int64_t length = zone.end - zone.start;
        // The format counts microseconds.
        text +=
            fmt::format(R"(,{}{{"name":{},"ph":"X","ts":{}.{:03},"dur":{}.{:03},"pid":1,"tid":{}}})", '\n',
                        name->second, zone.start / 1000, zone.start % 1000, length / 1000, length % 1000, zone.thread);
    }
    draft_.append(text);
    zones_ += std::ssize(records_);
    if (zones_ < most_zones) return;
    warn("{}: the profile ends here, since it has reached {} zones", to_utf8(draft_.path()), most_zones);
    profiler_.reset();
}

void TraceLog::finish() {
    add_zones();
    draft_.append(trace_ending);
    draft_.commit();
}

void TraceLog::on_crash(std::string_view /*cause*/) { draft_.commit_in_crash(trace_ending); }

}  // namespace parlor
