package squash.sim.court;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Who an athlete is to look at. It has no part in play.
 *
 * @param skin from 1 for the lightest to {@link #SKINS}
 */
public record Look(
        Build build, int skin, Haircut haircut, HairColour hair, boolean beard, boolean headband, Hand hand) {
    public static final int SKINS = 7;

    /** The order is part of the wire format, as it is for the three below. */
    public enum Build implements Labelled {
        BROAD,
        SLIM
    }

    /** The ways to wear hair. */
    public enum Haircut implements Labelled {
        CROPPED,
        SHORT,
        QUIFF,
        CURLS,
        PONYTAIL,
        BUN,
        BOB
    }

    /** Dark first. */
    public enum HairColour implements Labelled {
        BLACK,
        COFFEE,
        DARK_BROWN,
        BROWN,
        LIGHT_BROWN,
        RED,
        BLOND,
        GREY
    }

    /** The one that holds the racket. */
    public enum Hand implements Labelled {
        RIGHT,
        LEFT
    }

    public Look {
        if (skin < 1 || skin > SKINS) {
            throw new IllegalArgumentException("a skin is 1 to " + SKINS + ", not " + skin);
        }
    }

    /** Of someone who has not chosen. It follows from the name alone, so every machine shows the same person. */
    public static Look of(String name) {
        // The specifications fix both the hash and the generator. The multiplier parts names that are nearly alike.
        var random = new Random((name.hashCode() * 0x9E3779B97F4A7C15L) >>> 16);
        int tone = random.nextInt(SKINS);
        // The darker the skin, the fewer colours of hair it goes with.
        HairColour hair = HairColour.values()[random.nextInt(Math.max(2, SKINS - tone))];
        boolean slim = random.nextBoolean();
        List<Haircut> cuts = slim
                ? List.of(Haircut.PONYTAIL, Haircut.PONYTAIL, Haircut.BUN, Haircut.BOB, Haircut.CURLS)
                : List.of(Haircut.CROPPED, Haircut.SHORT, Haircut.SHORT, Haircut.QUIFF, Haircut.CURLS);
        Haircut cut = cuts.get(random.nextInt(cuts.size()));
        return new Look(
                slim ? Build.SLIM : Build.BROAD,
                tone + 1,
                cut,
                hair,
                !slim && random.nextInt(3) == 0,
                random.nextInt(5) < 2,
                Hand.RIGHT);
    }

    public boolean isSlim() {
        return build == Build.SLIM;
    }

    /**
     * With each trait that these words name, as in "slim, ponytail, left-handed".
     *
     * @throws IllegalArgumentException with the first word that names none as its message
     */
    public Look with(String words) {
        Look look = this;
        for (String word : LookTrait.split(words)) {
            LookTrait trait = LookTrait.named(word).orElseThrow(() -> new IllegalArgumentException(word));
            look = trait.set(look, trait.words().indexOf(word));
        }
        return look;
    }

    /** The words that make this look of any other. */
    public String words() {
        return Stream.of(LookTrait.values()).map(trait -> trait.wordOf(this)).collect(Collectors.joining(","));
    }
}
