#include "core/log.hpp"
#include "platform/system/terminal.hpp"

namespace parlor {

void report_failure_to_start(std::string_view error) { log_line(error); }

}  // namespace parlor
