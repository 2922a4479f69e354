parlor_module(scene
    SOURCES
        actors/actor.cpp actors/actor_attachments.cpp actors/actor_colliders.cpp actors/actor_pose.cpp
        actors/actor_slot.cpp actors/actor_store.cpp actors/name_index.cpp actors/placement.cpp
        collision/collider_list.cpp collision/collider_shapes.cpp collision/collider_sync.cpp collision/collider_view.cpp collision/contact_tracker.cpp
        dialogue/dialogue.cpp dialogue/dialogue_view.cpp
        drawing/drawables.cpp drawing/item_painter.cpp drawing/scene_painter.cpp
        inspection/fields.cpp inspection/stage_inspection.cpp
        physics/physics.cpp
        stage/curtain.cpp stage/particle_pools.cpp stage/scene.cpp stage/scene_state.cpp stage/stage.cpp
        stage/stage_checksum.cpp stage/stage_state.cpp stage/tick.cpp
        tasks/listeners.cpp tasks/sequence.cpp tasks/sequence_runner.cpp tasks/task_owner.cpp tasks/tween_targets.cpp
    USES core input ecs collision gfx text fx tiles space assets engine)

if(PARLOR_HAS_PHYSICS)
    # These stay out of the module's one object file, so a game links them, and Box2D, only if it has rigid bodies.
    set(sources physics/body_colliders.cpp physics/characters.cpp physics/joint.cpp physics/physics_view.cpp
        physics/rigid_body.cpp physics/scene_joints.cpp physics/scene_physics.cpp)
    get_target_property(others parlor_scene SOURCES)
    target_sources(parlor_scene PRIVATE ${sources})
    target_link_libraries(parlor_scene PUBLIC parlor::physics)
    set_target_properties(parlor_scene PROPERTIES UNITY_BUILD_MODE GROUP)
    set_source_files_properties(${others} PROPERTIES UNITY_GROUP scene)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP bodies)
endif()
