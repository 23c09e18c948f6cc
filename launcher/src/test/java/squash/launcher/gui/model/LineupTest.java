package squash.launcher.gui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import squash.net.wire.message.Announce;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.rules.Setup;

class LineupTest {
    private static final Setup.Match SINGLES = Setup.match(11, 2, Setup.Bounce.LIVELY);

    @Test
    void nobodyIsListedWithoutAName() {
        Lineup lineup = lineup(
                SINGLES, 1, 0, player("ann", 3), new Announce.Player("", Colour.RED, true, 0, 0, 0, 0), player("", 0));

        assertThat(lineup.playing()).extracting(LineupTest::text).containsExactly("ann  3", "A bot  0");
        assertThat(lineup.offCourt()).isEqualTo("Waiting: A player");
    }

    @Test
    void aMatchShowsWhoPlaysAndWhoWaitsInOrder() {
        Lineup lineup = lineup(
                SINGLES,
                2,
                1,
                player("ann", 3),
                player("bob", 5),
                player("dan", 0),
                player("cat", 0),
                player("eve", 0));
        assertThat(lineup.playing()).extracting(LineupTest::text).containsExactly("ann  3", "bob  5");
        assertThat(lineup.offCourt()).isEqualTo("Waiting: dan, then cat. Off court: eve");
    }

    @Test
    void doublesIsListedBySides() {
        Lineup lineup = lineup(
                Setup.doubles(11, 2, Setup.Bounce.PRO),
                1,
                0,
                new Announce.Player("ann", Colour.RED, false, 3, 1, 2, 0),
                new Announce.Player("bob", Colour.BLUE, false, 5, 0, 1, 0),
                new Announce.Player("cat", Colour.GREEN, false, 5, 0, 1, 0),
                new Announce.Player("dan", Colour.PINK, false, 3, 1, 2, 0),
                player("eve", 0));
        assertThat(lineup.playing())
                .extracting(LineupTest::text)
                .containsExactly("bob & cat  5", "ann & dan  3 (1 game)");
        assertThat(lineup.offCourt()).isEqualTo("Waiting: eve");
    }

    @Test
    void aCrowdIsListedByItsLeaders() {
        Lineup lineup = lineup(
                Setup.arcade(6, Size.REGULATION),
                0,
                0,
                player("ann", 1),
                player("bob", 9),
                player("cat", 4),
                player("dan", 7));
        assertThat(lineup.playing()).extracting(LineupTest::text).containsExactly("bob  9", "dan  7", "cat  4", "");
        assertThat(lineup.offCourt()).isEmpty();
    }

    private static String text(Lineup.Entry entry) {
        return (entry.names() + "  " + entry.score()).strip();
    }

    private static Lineup lineup(Setup setup, int waiting, int resting, Announce.Player... players) {
        return new Lineup(
                new Announce("hall", 0, setup, List.of(players), List.of(), Id.NOBODY, waiting, resting, null));
    }

    private static Announce.Player player(String name, int points) {
        return new Announce.Player(name, Colour.TEAL, false, points, 0, 0, 0);
    }
}
