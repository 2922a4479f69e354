#pragma once

#include <memory>
#include <vector>

#include "gfx/gl/facet_quads.hpp"
#include "gfx/gl/programs.hpp"
#include "gfx/gl/quads.hpp"
#include "gfx/gl/textures.hpp"

namespace parlor::detail::gl {

/// All that the back end has made in one context, and the drawing of lists with it.
class Session {
public:
    Session(Gpu& gpu, const Api& gl);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// Returns the number of draw calls.
    int execute(const DrawList& list, TextureData& target);

    const int generation;
    Programs programs;

private:
    /// What the quads that are waiting share.
    struct Batch {
        Features kinds = 0;
        GLuint page = 0;  ///< 0 while they are all solid.
        Blend blend = Blend::alpha;
        const Effect* effect = nullptr;
        Wrap wrap = Wrap::clamp;
        Facet::Mode mode{};  ///< It has no view unless they are facets'.
    };

    void draw_runs(const DrawList& list, std::span<const Run> runs);
    void add(const DrawList& list, const Command& command);
    void flush(const DrawList& list);
    /// Empties them.
    template <typename AnyQuad>
    void draw_quads(std::vector<AnyQuad>& quads, GLuint vertex_array);
    /// Uploads and empties the page of edge coverage.
    void send_edges();
    void set_depth(const DrawList& list, const Facet::Mode& mode);
    const Program& use_program(const DrawList& list, Features kinds, const Effect& effect);
    void give_to_shader(const DrawList& list, const ShaderCall& call, const Program& program);
    /// Leaves a mask's coverage in the red of `coverage_`.
    void find_coverage(const DrawList& list, int innermost);
    void bind(int texture_unit, GLuint page) const;

    Gpu& gpu_;
    const Api& gl_;
    std::shared_ptr<Textures> textures_;
    GLuint vertex_array_ = 0;
    GLuint facet_array_ = 0;
    GLuint vertices_ = 0;
    GLuint indices_ = 0;
    GLuint uniforms_ = 0;
    GLuint edges_ = 0;  ///< It is made for the first smooth polygon.
    GLuint coverage_ = 0;
    Size coverage_size_{};
    GLuint depths_ = 0;
    Size depths_size_{};

    // For the list that is being drawn.
    GLuint target_ = 0;
    std::vector<Place> places_;  ///< Of its textures.
    QuadMaker maker_;
    std::vector<FacetQuad> facet_quads_;
    Batch batch_;
    int depth_view_ = no_entry;
    int coverage_mask_ = no_entry;
    int draw_calls_ = 0;
};

}  // namespace parlor::detail::gl
