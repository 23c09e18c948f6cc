package squash.sim.court;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    @Test
    void aNameIsCutToWholeCharactersAndCannotCommandATerminal() {
        assertThat(Names.tidy("  Zoë ")).isEqualTo("Zoë");
        assertThat(Names.tidy("a" + "界".repeat(9))).isEqualTo("a" + "界".repeat(7));
        assertThat(Names.tidy("a\033[2J\nb")).isEqualTo("a?[2J?b");
    }

    @Test
    void aCourtMayHaveALongerNameAndOnlyALossCountsAsACut() {
        assertThat(Names.tidyTitle("界".repeat(22))).isEqualTo("界".repeat(21));
        assertThat(Names.isCut("x".repeat(25), Names.MAX_BYTES)).isTrue();
        assertThat(Names.isCut(" " + "e\u0301".repeat(12) + " ", Names.MAX_BYTES))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"darkGray", "DARK_GRAY", "dark-grey", " Dark Gray "})
    void aColourIsKnownInAnyUsualSpelling(String spelling) {
        assertThat(Colour.named(spelling)).contains(Colour.DARK_GRAY);
    }

    @Test
    void aColourThatIsTakenGivesTheNextFreeOne() {
        assertThat(Colour.BLACK.orNextFree(Set.of(Colour.BLACK, Colour.RED))).isEqualTo(Colour.BLUE);
    }
}
