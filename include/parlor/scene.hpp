#pragma once

#include "parlor/scene/actor.hpp"
#include "parlor/scene/behavior.hpp"
#include "parlor/scene/collider_view.hpp"
#include "parlor/scene/dialogue.hpp"
#include "parlor/scene/drawables.hpp"
#include "parlor/scene/joint.hpp"
#include "parlor/scene/physics.hpp"
#include "parlor/scene/rigid_body.hpp"
#include "parlor/scene/scene.hpp"
#include "parlor/scene/sequence.hpp"
#include "parlor/scene/stage.hpp"
