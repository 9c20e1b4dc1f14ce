// One dot for each block of pixels. It sorts the blocks that need rays from those that do not.

in vec3 point;  // x counts the dots of a mesh
in vec3 at;     // x counts those in the meshes before it
uniform sampler2D cones_depth, corners, corners_depth;
// The blocks in a row, the first row, and how many blocks there are.
uniform vec3 blocks;
// Which are drawn: 0 for all, 1 for the busy ones and -1 for the rest.
uniform float wanted;
uniform float tolerance, horizon;
uniform vec2 resolution, depth_range;

flat out vec4 depths;
flat out vec3 low_left, low_right, high_left, high_right;

/// A block needs rays of its own if its corners differ. It also does if its cone stopped well short
/// of all four, since something thin may stand between them.
bool is_busy(ivec2 block) {
    vec3 most = max(max(low_left, low_right), max(high_left, high_right));
    vec3 least = min(min(low_left, low_right), min(high_left, high_right));
    vec2 nearer = min(depths.xy, depths.zw);
    float nearest = depth_range.y / (depth_range.x - min(nearer.x, nearer.y));
    float cone = texelFetch(cones_depth, block, 0).x * horizon;
    bool differ = any(greaterThan(most - least, vec3(tolerance)));
    return differ || cone < 0.7 * min(nearest, 0.7 * horizon);
}

void main() {
    int index = int(at.x + point.x), across = int(blocks.x);
    ivec2 block = ivec2(index % across, index / across + int(blocks.y));
    ivec2 right = block + ivec2(1, 0), up = block + ivec2(0, 1);
    low_left = texelFetch(corners, block, 0).rgb;
    low_right = texelFetch(corners, right, 0).rgb;
    high_left = texelFetch(corners, up, 0).rgb;
    high_right = texelFetch(corners, block + 1, 0).rgb;
    depths = vec4(
        texelFetch(corners_depth, block, 0).x, texelFetch(corners_depth, right, 0).x,
        texelFetch(corners_depth, up, 0).x, texelFetch(corners_depth, block + 1, 0).x);
    bool drawn = index < int(blocks.z) && (wanted == 0.0 || is_busy(block) == (wanted > 0.0));
    vec2 middle = (vec2(block) + 0.5) * float(BLOCK) / resolution;
    gl_Position = drawn ? vec4(2.0 * middle - 1.0, 0.0, 1.0) : vec4(4.0, 4.0, 4.0, 1.0);
    gl_PointSize = float(BLOCK);
}
