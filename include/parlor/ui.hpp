#pragma once

#include "parlor/ui/background.hpp"
#include "parlor/ui/confirm_dialog.hpp"
#include "parlor/ui/containers.hpp"
#include "parlor/ui/controls.hpp"
#include "parlor/ui/item_slot.hpp"
#include "parlor/ui/list_view.hpp"
#include "parlor/ui/tab_view.hpp"
#include "parlor/ui/theme.hpp"
#include "parlor/ui/ui.hpp"
#include "parlor/ui/widget.hpp"
