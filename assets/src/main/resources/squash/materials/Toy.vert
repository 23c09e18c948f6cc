uniform mat4 g_ViewProjectionMatrix;
uniform vec3 g_CameraPosition;
uniform mat4 m_Bones[16];
uniform vec4 m_Colours[6];
uniform float m_Opacity;

in vec3 inPosition;
in vec3 inNormal;
in vec2 inTexCoord;

out vec4 colour;

// The outline's width for each metre from the eye, so that it is the same on screen near and far.
const float OUTLINE = 0.0013;
const vec3 LAMP = vec3(-0.35, 0.8, 0.49);

void main() {
    mat4 bone = m_Bones[int(inTexCoord.x)];
    vec3 point = (bone * vec4(inPosition, 1.0)).xyz;
    vec3 normal = normalize(mat3(bone) * inNormal);
    vec3 toEye = g_CameraPosition - point;
    vec3 paint = m_Colours[int(inTexCoord.y)].rgb;
    if (inTexCoord.y < 0.5) {
        point += normal * OUTLINE * length(toEye);
    } else {
        float lit = 0.5 + 0.5 * dot(normal, LAMP);
        float sheen = pow(max(dot(normal, normalize(LAMP + normalize(toEye))), 0.0), 14.0);
        paint = paint * (0.52 + 0.52 * lit) + 0.13 * sheen;
    }
    colour = vec4(min(paint, 1.0), 1.0) * m_Opacity;
    gl_Position = g_ViewProjectionMatrix * vec4(point, 1.0);
}
