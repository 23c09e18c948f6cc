uniform sampler2D m_Picture;

in vec4 colour;
in vec2 place;

out vec4 pixel;

void main() {
    pixel = colour;
#ifdef PICTURE
    pixel *= texture(m_Picture, place);
#endif
#ifdef STRIPE
    pixel *= clamp((1.0 - abs(place.x)) / fwidth(place.x) + 0.5, 0.0, 1.0);
#endif
}
