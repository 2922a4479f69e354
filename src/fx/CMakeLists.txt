parlor_module(fx
    SOURCES animation_clip.cpp animator.cpp duration.cpp job.cpp job_list.cpp scheduler.cpp task.cpp
    USES core gfx)
