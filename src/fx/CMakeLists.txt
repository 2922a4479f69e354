parlor_module(fx
    SOURCES
        animation_clip.cpp animator.cpp duration.cpp emitter.cpp job.cpp job_list.cpp light_grid.cpp light_map.cpp
        parallax.cpp particles.cpp scheduler.cpp shadows.cpp task.cpp tween_claims.cpp
    USES core gfx)
