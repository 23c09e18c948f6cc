package squash.view.scene.body;

import java.util.List;
import java.util.Random;

/**
 * Who an athlete is to look at. It follows from the name alone, so every machine shows the same person.
 *
 * @param skin as 0xRRGGBB, like the hair
 * @param slender narrower in the shoulder and the limb
 */
public record Appearance(int skin, int hair, Haircut haircut, boolean slender, boolean beard, boolean headband) {
    /** The ways to wear hair. */
    public enum Haircut {
        CROPPED,
        SHORT,
        QUIFF,
        CURLS,
        PONYTAIL,
        BUN,
        BOB
    }

    private static final List<Integer> SKINS =
            List.of(0xF4CDB0, 0xEDBB98, 0xE0A87E, 0xCB9166, 0xB0754E, 0x8E5A3C, 0x6E442E);

    /** Dark first. The darker the skin, the fewer of these it goes with. */
    private static final List<Integer> HAIRS =
            List.of(0x1C1716, 0x2A1E19, 0x3D291D, 0x573823, 0x7A4F2B, 0x9E4A22, 0xD2AA5E);

    public static Appearance of(String name) {
        // The specifications fix both the hash and the generator. The multiplier parts names that are nearly alike.
        var random = new Random((name.hashCode() * 0x9E3779B97F4A7C15L) >>> 16);
        int tone = random.nextInt(SKINS.size());
        int hair = HAIRS.get(random.nextInt(Math.max(2, HAIRS.size() - tone)));
        boolean slender = random.nextBoolean();
        List<Haircut> cuts = slender
                ? List.of(Haircut.PONYTAIL, Haircut.PONYTAIL, Haircut.BUN, Haircut.BOB, Haircut.CURLS)
                : List.of(Haircut.CROPPED, Haircut.SHORT, Haircut.SHORT, Haircut.QUIFF, Haircut.CURLS);
        Haircut cut = cuts.get(random.nextInt(cuts.size()));
        return new Appearance(
                SKINS.get(tone), hair, cut, slender, !slender && random.nextInt(3) == 0, random.nextInt(5) < 2);
    }
}
