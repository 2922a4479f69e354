#pragma once

#include "parlor/text/catalog.hpp"
#include "parlor/text/font.hpp"
#include "parlor/text/text_layout.hpp"
