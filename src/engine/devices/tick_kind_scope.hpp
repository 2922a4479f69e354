#pragma once

#include <optional>

#include "core/scoped_value.hpp"
#include "core/warning_sink.hpp"
#include "engine/devices/devices.hpp"

namespace parlor::detail {

/// While it lives, ticks are of one kind. A trial's lines reach neither the recording, the console nor the log.
class TickKindScope {
public:
    TickKindScope(Devices& devices, TickKind kind)
        : journal_(devices.shared.journal),
          kind_(devices.shared.tick_kind, kind),
          console_(devices.console.is_muted, kind == TickKind::trial) {
        journal_.set_muted(kind == TickKind::trial);
        if (kind == TickKind::trial) silence_.emplace(ignore_);
    }
    TickKindScope(const TickKindScope&) = delete;
    TickKindScope& operator=(const TickKindScope&) = delete;
    ~TickKindScope() { journal_.set_muted(false); }

private:
    struct Ignore {
        void operator()(std::string_view /*warning*/) const {}
    };

    replay::Journal& journal_;
    ScopedValue<TickKind> kind_;
    ScopedValue<bool> console_;
    Ignore ignore_;
    std::optional<WarningSink> silence_;
};

}  // namespace parlor::detail
