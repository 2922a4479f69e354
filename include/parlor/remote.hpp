#pragma once

#include "parlor/remote/phones.hpp"
#include "parlor/remote/qr_code.hpp"
#include "parlor/remote/tv_remotes.hpp"
