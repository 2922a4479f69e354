#pragma once

#include "parlor/text/font.hpp"
