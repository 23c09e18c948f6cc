package squash.phone.guests;

import java.util.HexFormat;
import java.util.List;
import squash.sim.court.Colour;
import squash.view.scene.draw.Colours;

/** The players' colours, as the window paints them. */
public final class Palette {
    private static final List<Colour> ALL = List.of(Colour.values());

    private Palette() {}

    public static List<ToPage.Paint> paints() {
        return ALL.stream()
                .map(colour -> new ToPage.Paint(
                        colour.label().replace("Gray", " gray"), css(Colours.of(colour)), css(Colours.outline(colour))))
                .toList();
    }

    public static Colour at(int place) {
        return ALL.get(place);
    }

    static int placeOf(Colour colour) {
        return ALL.indexOf(colour);
    }

    private static String css(int rgb) {
        return "#" + HexFormat.of().toHexDigits(rgb).substring(2);
    }
}
