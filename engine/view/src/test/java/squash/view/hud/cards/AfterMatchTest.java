package squash.view.hud.cards;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.sim.rules.Setup;
import squash.view.feed.Playhead;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.Settings;

class AfterMatchTest {
    private final OfflineCourt court = new OfflineCourt(Setup.match(11, 1, Setup.Bounce.LIVELY), 1);
    private final Id ann = court.addPerson("Ann");
    private final Id bob = court.addBot("Bob", 1);
    private final Playhead playhead = new Playhead();
    private AfterMatch card;

    @BeforeEach
    void endAMatch(@TempDir Path folder) {
        court.addBall();
        var match = new MatchStats(
                new Id(1),
                "court",
                (Setup.Match) court.snapshot().rules().setup(),
                20,
                List.of(player(ann, "Ann", 1), player(bob, "Bob", 2)),
                List.of(new MatchStats.Game(11, 9)),
                20,
                14,
                1,
                0,
                false);
        card = new AfterMatch(
                () -> Optional.of(match),
                new Bindings(Settings.load(folder.resolve("settings"), why -> {}), Key::name));
    }

    @Test
    void aPlayersCardStaysUpUntilTheyGoOn() {
        pass(1, ann);
        assertThat(card.whole()).isEqualTo(Piece.NOTHING);

        pass(600, ann);
        assertThat(card.whole().toString())
                .contains("You win", "11–9", "the longest of 14 shots", "90 km/h", "312 m", "41 s", "only in part");

        Key enter = Action.READY.keys().fallback().get(0);
        card.work(new FrameInput(Set.of(), List.of(enter), List.of(), Vec3.ZERO, FrameInput.NONE.pointer()));
        pass(1, ann);
        assertThat(List.of(card.whole(), card.brief())).containsOnly(Piece.NOTHING);
    }

    @Test
    void itMakesWayForTheNextMatchOnceAWatcherHasHadTimeToReadIt() {
        court.intend(ann, new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO));
        court.run(1);

        pass(10, null);
        assertThat(card.whole().toString()).contains("Ann wins");
        pass(15, null);
        assertThat(card.whole()).isEqualTo(Piece.NOTHING);
        assertThat(card.brief().toString()).contains("Ann wins");
        pass(0.1, ann);
        assertThat(card.brief()).isEqualTo(Piece.NOTHING);
    }

    @Test
    void itShrinksWhenATournamentTakesThePlayerToTheirNextCourt() {
        var next = new OfflineCourt(new Setup.Match(Setup.Format.FIXTURE, 11, 2, Setup.Bounce.LIVELY, false, false), 2);
        List.of(1, 2, 3).forEach(ball -> next.addBall());
        Id again = next.addPerson("Ann");
        next.addBot("Cat", 1);
        next.run(1);
        pass(3, ann);

        card.follow(playhead.advance(next.snapshot(again), next.now()), 0.1);

        assertThat(again).isNotIn(ann, bob);
        assertThat(card.whole()).isEqualTo(Piece.NOTHING);
        assertThat(card.brief().toString()).contains("Ann wins");
    }

    private void pass(double seconds, Id me) {
        card.follow(playhead.advance(me == null ? court.snapshot() : court.snapshot(me), court.now()), seconds);
    }

    private static PlayerStats player(Id id, String name, int side) {
        var landing = new PlayerStats.Landing(new Vec3(1, 0, 7), true);
        return new PlayerStats(
                id, name, Colour.RED, false, 0, side, false, 11, 2 - side, 50, 6, 3, 25, 312, 41, List.of(landing));
    }
}
