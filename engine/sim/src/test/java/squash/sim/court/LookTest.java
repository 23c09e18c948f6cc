package squash.sim.court;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** A look and its words. */
final class LookTest {
    @Test
    void wordsChangeOnlyTheTraitsThatTheyName() {
        Look usual = Look.of("north");

        assertThat(usual.with(" Gray, skin-7 left-handed,"))
                .isEqualTo(new Look(
                        usual.build(),
                        7,
                        usual.haircut(),
                        Look.HairColour.GREY,
                        usual.beard(),
                        usual.headband(),
                        Look.Hand.LEFT));
        assertThatThrownBy(() -> usual.with("slim,mohawk")).hasMessage("mohawk");
    }

    @Test
    void everyWordNamesOneChoice() {
        for (LookTrait trait : LookTrait.values()) {
            assertThat(trait.words())
                    .allSatisfy(word ->
                            assertThat(trait.wordOf(Look.of("").with(word))).isEqualTo(word));
        }
    }

    @Property(tries = 200, seed = "1")
    void itsWordsMakeALookOfAnyOther(@ForAll String name, @ForAll String other) {
        assertThat(Look.of(other).with(Look.of(name).words())).isEqualTo(Look.of(name));
    }
}
