parlor_module(scene
    SOURCES
        actor.cpp actor_colliders.cpp actor_parts.cpp actor_pose.cpp collider_view.cpp colliders.cpp curtain.cpp
        dialogue.cpp dialogue_view.cpp drawables.cpp item_painter.cpp listeners.cpp name_index.cpp node.cpp painter.cpp
        placement.cpp population.cpp scene.cpp scene_state.cpp sequence.cpp sequence_runner.cpp stage.cpp
        stage_checksum.cpp stage_state.cpp task_owner.cpp tick.cpp touches.cpp tween_targets.cpp
    USES core input ecs collision gfx text fx tiles space assets engine)
