parlor_module(fx
    SOURCES
        animation_clip.cpp animator.cpp emitter.cpp parallax.cpp particles.cpp
        lights/light_grid.cpp lights/light_index.cpp lights/light_map.cpp lights/shadow_mask.cpp
        lights/shadows.cpp
        tasks/duration.cpp tasks/job.cpp tasks/job_list.cpp tasks/scheduler.cpp tasks/task.cpp tasks/tween_claims.cpp
    USES core gfx)
