#pragma once

#include "parlor/files/file.hpp"
#include "parlor/files/saves.hpp"
