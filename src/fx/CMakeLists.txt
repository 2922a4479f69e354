parlor_module(fx SOURCES animation_clip.cpp animator.cpp USES core gfx)
