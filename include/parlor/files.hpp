#pragma once

#include "parlor/files/file.hpp"
