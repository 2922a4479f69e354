// Compiles Box2D, as one file.
#include "physics/box2d/library.hpp"

namespace parlor::box2d {

// Nothing asks Box2D to write a world to a file.
void b2OpenDump(const char* /*file*/) {}
void b2Dump(const char* /*format*/, ...) {}
void b2CloseDump() {}

// In Box2D's sources this marks its global counters, which engines on two threads must not share.
#undef B2_API
#define B2_API thread_local

#include <box2d_sources.inc>

namespace {

/// Box2D would fill this table at its first contact, on whichever threads got there.
struct ContactTable : b2Contact {
    static bool fill() {
        InitializeRegisters();
        return s_initialized = true;
    }
};
[[maybe_unused]] const bool is_contact_table_filled = ContactTable::fill();

}  // namespace
}  // namespace parlor::box2d
