#pragma once

#include "parlor/files/file.hpp"
#include "parlor/files/file_system.hpp"
#include "parlor/files/saves.hpp"
