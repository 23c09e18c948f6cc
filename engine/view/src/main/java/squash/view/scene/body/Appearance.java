package squash.view.scene.body;

import java.util.List;
import squash.sim.court.Look;

/** The colours of a {@link Look}, as 0xRRGGBB. */
public final class Appearance {
    private static final List<Integer> SKINS =
            List.of(0xF4CDB0, 0xEDBB98, 0xE0A87E, 0xCB9166, 0xB0754E, 0x8E5A3C, 0x6E442E);

    private Appearance() {}

    public static int skin(Look look) {
        return SKINS.get(look.skin() - 1);
    }

    public static int hair(Look look) {
        return switch (look.hair()) {
            case BLACK -> 0x1C1716;
            case COFFEE -> 0x2A1E19;
            case DARK_BROWN -> 0x3D291D;
            case BROWN -> 0x573823;
            case LIGHT_BROWN -> 0x7A4F2B;
            case RED -> 0x9E4A22;
            case BLOND -> 0xD2AA5E;
            case GREY -> 0xB4B6BC;
        };
    }
}
