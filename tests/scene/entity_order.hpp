// Plays a scene that mixes actors with a game's own entities, and writes down what its queries visit.
// It uses only what Parlor 1.0.0 had, since entity_order_1.0.0.txt is what that release writes.
#pragma once

#include <string>
#include <vector>

#include "parlor/parlor.hpp"

namespace parlor::test {

class EntityOrder : public Scene {
public:
    struct Health {
        int points = 3;
    };
    struct Armor {
        std::string kind = "leather";
    };
    struct Enemy {};
    struct Idler : Behavior {};

    explicit EntityOrder(std::string& to) : transcript_(to) {}

    void on_update(Context&) override {
        std::erase_if(actors_, [](const Actor& actor) { return !actor.alive(); });
        std::erase_if(plain_, [this](Entity entity) { return !world().alive(entity); });
        for (int change = 0; change < 6; ++change) actors_.size() < 4 ? add_actor() : make_change();

        write("poses", [this](auto note) { world().each([&](Entity entity, const Pose&) { note(entity); }); });
        write("health", [this](auto note) { world().each([&](Entity entity, const Health&) { note(entity); }); });
        write("armor", [this](auto note) {
            world().each(without<Enemy>, [&](Entity entity, const Armor&, const Velocity*) { note(entity); });
        });
        write("all", [this](auto note) { world().each([&](Entity entity) { note(entity); }); });
        transcript_ += "size " + std::to_string(world().size()) + '\n';
    }

private:
    int below(std::size_t count) { return static_cast<int>(random_.next() % count); }

    void add_actor() {
        SpawnOptions options{.position = {static_cast<float>(below(40)), 8}};
        if (below(2) == 0) options.velocity = {5, 0};
        if (below(4) == 0) options.lifetime = Ticks{2 + below(6)};
        if (below(4) == 0) options.tags = {"shot"};
        if (below(4) == 0) options.name = "named";
        if (below(5) == 0) options.persistent = true;
        if (below(4) == 0 && !actors_.empty() && actors_.back().alive()) options.parent = actors_.back();
        actors_.push_back(spawn(options));
    }

    void make_change() {
        const Actor actor = actors_[below(actors_.size())];
        if (!actor.alive()) return;
        switch (below(18)) {
        case 0: actor.add<Health>(); break;
        case 1: actor.add<Armor>(); break;
        case 2: world().add(actor.entity(), Enemy{}); break;
        case 3: world().remove<Health>(actor.entity()); break;
        case 4: actor.add_rect({4, 4}, Color::white); break;
        case 5: actor.add_collider(Rect{0, 0, 6, 6}); break;
        case 6: actor.add<Idler>(); break;
        case 7: actor.after(Ticks{3}, [] {}); break;
        case 8: actor.set_enabled(below(2) == 0); break;
        case 9: actor.destroy(); break;
        case 10: world().despawn(actor.entity()); break;
        case 11: plain_.push_back(below(2) == 0 ? world().spawn(Health{}) : world().spawn(Pose{}, Armor{})); break;
        case 12:
            if (!plain_.empty() && world().alive(plain_.front())) world().despawn(plain_.front());
            break;
        case 13: particles(below(2)); break;
        case 14: actor.tween_position({9, 9}, Ticks{4}); break;
        default: add_actor();
        }
    }

    template <typename Query>
    void write(const char* name, const Query& query) {
        transcript_ += name;
        query([this](Entity entity) {
            transcript_ += ' ' + std::to_string(entity.index()) + 'v' + std::to_string(entity.id() >> 32);
        });
        transcript_ += '\n';
    }

    std::string& transcript_;
    Random random_{transcript_.size()};
    std::vector<Actor> actors_;
    std::vector<Entity> plain_;
};

/// The second scene starts with the persistent actors of the first.
inline std::string entity_order_transcript() {
    std::string transcript;
    Stage stage;
    stage.push<EntityOrder>(std::ref(transcript));
    Engine engine({.headless = true}, stage);
    for (int tick = 0; tick < 70; ++tick) {
        if (tick == 45) stage.replace<EntityOrder>(std::ref(transcript));
        engine.step();
    }
    return transcript;
}

}  // namespace parlor::test
