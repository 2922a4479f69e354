// Run example-shaders with --backend gpu --hot-reload, and change this as it plays.
uniform Water {
    float time;
    float swell;
    vec4 deep;
};

vec4 shade(Fragment f) {
    float depth = 1.0 - f.uv.y / source_size().y;
    float ripple = sin(f.uv.y * 0.7 + time * 3.0) * swell * (0.3 + depth);
    return mix(source(f.uv + vec2(ripple, 0.0)), deep, 0.25 + 0.6 * depth);
}
