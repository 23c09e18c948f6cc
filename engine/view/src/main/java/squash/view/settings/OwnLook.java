package squash.view.settings;

import java.util.Optional;
import squash.sim.court.Look;
import squash.sim.court.LookTrait;
import squash.sim.game.Words;

/** The user's look, as the settings keep it. A trait that they have not chosen follows from their name. */
public final class OwnLook {
    static final Setting<String> LOOK = new Setting<>(
            "look",
            "",
            "words such as slim, skin-3, ponytail, blond, headband",
            text -> Optional.of(text).filter(words -> LookTrait.split(words).stream()
                    .allMatch(word -> LookTrait.named(word).isPresent())),
            words -> words);
    static final Setting<Look.Hand> HAND = Setting.choice("hand", Look.Hand.RIGHT);

    private OwnLook() {}

    public static Look of(String name, Settings settings) {
        return Look.of(name).with(settings.get(HAND).label() + "-handed," + settings.get(LOOK));
    }

    /** Every trait is kept, so that the look outlasts a change of name. */
    public static void keep(Look look, Settings settings) {
        settings.set(HAND, look.hand());
        settings.set(LOOK, look.words().replace("," + LookTrait.HAND.wordOf(look), ""));
    }

    /** All but the hand follows from the name again. */
    public static void forget(Settings settings) {
        settings.set(LOOK, LOOK.fallback());
    }

    /** A trait's word as a picker shows it: "Dark brown", "Skin 3", "No beard". */
    public static String title(String word) {
        return Words.capital(word.endsWith("-handed") ? word : word.replace('-', ' '));
    }
}
