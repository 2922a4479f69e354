#pragma once

#include "parlor/audio/audio.hpp"
#include "parlor/audio/recording.hpp"
#include "parlor/audio/sound.hpp"
#include "parlor/audio/synth.hpp"
#include "parlor/audio/voice.hpp"
