uniform mat4 g_ViewProjectionMatrix;
uniform vec3 g_CameraPosition;
uniform vec3 m_Centre;
uniform float m_Radius;
uniform vec4 m_Colour;
uniform vec4 m_Outline;

in vec3 inPosition;
in vec3 inNormal;

out vec4 colour;

// The outline's width for each metre from the eye, so that it is the same on screen near and far.
const float OUTLINE = 0.0013;
const vec3 LAMP = vec3(-0.35, 0.8, 0.49);

void main() {
    vec3 normal = inPosition;
    vec3 point = m_Centre + m_Radius * normal;
    vec3 toEye = g_CameraPosition - point;
    vec3 paint = m_Outline.rgb;
    if (dot(inNormal, normal) < 0.0) {
        point += normal * OUTLINE * length(toEye);
    } else {
        float lit = 0.5 + 0.5 * dot(normal, LAMP);
        float sheen = pow(max(dot(normal, normalize(LAMP + normalize(toEye))), 0.0), 14.0);
        paint = m_Colour.rgb * (0.52 + 0.52 * lit) + 0.13 * sheen;
    }
    colour = vec4(min(paint, 1.0), 1.0);
    gl_Position = g_ViewProjectionMatrix * vec4(point, 1.0);
}
