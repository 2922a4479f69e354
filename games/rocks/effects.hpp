// Sparks, blasts and floating words. They have their own random numbers, so they cannot change how a game goes.
#pragma once

#include <parlor/parlor.hpp>
#include <string>
#include <vector>

#include "art.hpp"
#include "world.hpp"

namespace rocks {

class Effects {
public:
    /// Call it after each tick of the world.
    void update(const World& world, parlor::Camera2D& camera, float dt);
    void draw(parlor::Renderer& r, const Art& art, const parlor::Font& font) const;

private:
    struct Spark {
        Body body;
        parlor::Color color;
        float size;
        float life;
        float age = 0;
    };
    struct Blast {
        Vec2 position;
        parlor::Color color;
        float radius;
        float age = 0;
    };
    struct Label {
        Vec2 position;
        parlor::Color color;
        std::string text;
        float age = 0;
    };

    void show(const News& news, parlor::Camera2D& camera);
    void burst(const Body& source, int count, float speed, std::array<parlor::Color, 3> colors);

    parlor::Random random_;
    std::vector<Spark> sparks_;
    std::vector<Blast> blasts_;
    std::vector<Label> labels_;
};

}  // namespace rocks
