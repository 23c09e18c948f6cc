uniform mat4 g_WorldViewProjectionMatrix;
uniform vec4 m_Tint;

in vec3 inPosition;
in vec4 inColor;
in vec2 inTexCoord;

out vec4 colour;
out vec2 place;

void main() {
    colour = inColor * m_Tint;
    place = inTexCoord;
    gl_Position = g_WorldViewProjectionMatrix * vec4(inPosition, 1.0);
}
