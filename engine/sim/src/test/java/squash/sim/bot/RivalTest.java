package squash.sim.bot;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Who is on the ladder, and who is open. */
final class RivalTest {
    @Test
    void theNicknamesThatResultsStoreNeverChange() {
        assertThat(Rival.ALL)
                .map(Rival::nickname)
                .containsExactly(
                        "Fumbles",
                        "Moonball",
                        "Tramline",
                        "Mallet",
                        "Boomerang",
                        "Pickpocket",
                        "Flyswatter",
                        "Zigzag",
                        "The Wall",
                        "Thunder",
                        "Mirage",
                        "Landlord");
    }

    @Test
    void eachLooksUnlikeTheOthersAndEveryStyleIsMet() {
        assertThat(Rival.ALL).map(Rival::look).doesNotHaveDuplicates();
        assertThat(Rival.ALL).map(Rival::colour).doesNotHaveDuplicates();
        assertThat(Rival.ALL).map(Rival::style).contains(BotStyle.values());
    }

    @Test
    void aWinOpensTheNextRivalAndTheFinalGivesTheTrophy() {
        assertThat(Progress.NONE.open()).containsExactly(Rival.FUMBLES);
        assertThat(Progress.NONE.beating(Rival.MOONBALL).beating(Rival.FUMBLES).next())
                .isEqualTo(Rival.TRAMLINE);
        assertThat(Progress.NONE.beating(Rival.MIRAGE).hasTheTrophy()).isFalse();

        Progress champion = Progress.NONE.beating(Rival.LANDLORD);
        assertThat(champion.hasTheTrophy()).isTrue();
        assertThat(champion.open()).isEqualTo(Rival.ALL);
    }
}
