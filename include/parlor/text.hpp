#pragma once

#include "parlor/text/font.hpp"
#include "parlor/text/text_layout.hpp"
