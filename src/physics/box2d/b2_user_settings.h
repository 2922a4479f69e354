// What Box2D asks of the program that it is built into. Box2D includes this file by name, inside parlor::box2d.
#pragma once

#define b2_lengthUnitsPerMeter 1.0f
#define b2_maxPolygonVertices 8

struct b2BodyUserData {
    detail::SolverBody* owner = nullptr;
};
struct b2JointUserData {};
struct b2FixtureUserData {
    const detail::Piece* piece = nullptr;
};

/// Box2D's memory comes from `operator new`, as all the rest of a simulation's does.
inline void* b2Alloc(std::int32_t size) { return ::operator new(static_cast<std::size_t>(size)); }
inline void b2Free(void* memory) { ::operator delete(memory); }
inline void b2Log(const char* /*format*/, ...) {}
