package squash.sim.court;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each thing about a {@link Look} that can be chosen, with a word for each choice. Pickers and the wire go by this. */
public enum LookTrait implements Labelled {
    BUILD,
    SKIN,
    HAIRCUT,
    HAIR,
    BEARD,
    HEADBAND,
    HAND;

    /** As users type them, in the order of the choices' numbers. */
    public List<String> words() {
        return switch (this) {
            case BUILD -> labels(Look.Build.values(), "");
            case SKIN ->
                IntStream.rangeClosed(1, Look.SKINS)
                        .mapToObj(tone -> "skin-" + tone)
                        .toList();
            case HAIRCUT -> labels(Look.Haircut.values(), "");
            case HAIR -> labels(Look.HairColour.values(), "");
            case BEARD, HEADBAND -> List.of("no-" + label(), label());
            case HAND -> labels(Look.Hand.values(), "-handed");
        };
    }

    /** How many choices it has. */
    private int count() {
        return switch (this) {
            case SKIN -> Look.SKINS;
            case HAIRCUT -> Look.Haircut.values().length;
            case HAIR -> Look.HairColour.values().length;
            case BUILD, BEARD, HEADBAND, HAND -> 2;
        };
    }

    /** The one that has this word among its choices. */
    public static Optional<LookTrait> named(String word) {
        return Stream.of(values()).filter(trait -> trait.words().contains(word)).findFirst();
    }

    /** The words of a list with commas or spaces between them, in lower case. */
    public static List<String> split(String words) {
        return Stream.of(words.toLowerCase(Locale.ROOT).replace("gray", "grey").split("[,\\s]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** The number of this look's choice, from 0. */
    @SuppressWarnings("EnumOrdinal") // The words are in the same order.
    public int of(Look look) {
        return switch (this) {
            case BUILD -> look.build().ordinal();
            case SKIN -> look.skin() - 1;
            case HAIRCUT -> look.haircut().ordinal();
            case HAIR -> look.hair().ordinal();
            case BEARD -> look.beard() ? 1 : 0;
            case HEADBAND -> look.headband() ? 1 : 0;
            case HAND -> look.hand().ordinal();
        };
    }

    public String wordOf(Look look) {
        return words().get(of(look));
    }

    /** The look with the choice of this number, counted on round the end. */
    @SuppressWarnings("EnumOrdinal")
    public Look set(Look look, int number) {
        int choice = Math.floorMod(number, count());
        return new Look(
                this == BUILD ? Look.Build.values()[choice] : look.build(),
                this == SKIN ? choice + 1 : look.skin(),
                this == HAIRCUT ? Look.Haircut.values()[choice] : look.haircut(),
                this == HAIR ? Look.HairColour.values()[choice] : look.hair(),
                this == BEARD ? choice == 1 : look.beard(),
                this == HEADBAND ? choice == 1 : look.headband(),
                this == HAND ? Look.Hand.values()[choice] : look.hand());
    }

    private static List<String> labels(Labelled[] choices, String ending) {
        return Stream.of(choices).map(choice -> choice.label() + ending).toList();
    }
}
