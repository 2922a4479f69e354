// What parlor_embed writes for the example in docs/assets.md.
#pragma once

#include <parlor/files/file_system.hpp>

parlor::SharedFiles my_assets();
