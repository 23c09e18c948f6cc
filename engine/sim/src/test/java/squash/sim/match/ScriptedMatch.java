package squash.sim.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.game.RuleSets;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.FinalRally;
import squash.sim.rules.InPlay;
import squash.sim.rules.Opening;
import squash.sim.rules.Practice;
import squash.sim.rules.Rally;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Rules;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/** Sits a match's referee before made-up players and rallies, and holds it to what the network relies on. */
final class ScriptedMatch {
    private static final double LOOK_SECONDS = 0.1;

    private final Rules rules;
    private final Map<Id, RosterPlayer> players = new LinkedHashMap<>();
    private final List<Id> balls = new ArrayList<>(List.of(Practice.BALL));
    private Board board = Board.EMPTY;
    private CourtTime now = CourtTime.ZERO;

    ScriptedMatch(int points, int games) {
        this(Setup.match(points, games, Setup.Bounce.LIVELY));
    }

    ScriptedMatch(Setup setup) {
        rules = RuleSets.of(setup);
    }

    Board board() {
        return board;
    }

    List<Id> balls() {
        return balls;
    }

    List<Id> seated() {
        return board.seats().stream().map(Seat::player).toList();
    }

    Optional<Opening> opening() {
        return board.inPlay().stream().map(InPlay::opening).findFirst();
    }

    Id join(Id id, RosterPlayer.Kind kind) {
        players.put(id, new RosterPlayer(id, kind, false, Wishes.READY));
        return id;
    }

    void leave(Id id) {
        players.remove(id);
    }

    void wish(Id id, Wishes wishes) {
        players.compute(id, (same, old) -> new RosterPlayer(id, old.kind(), old.away(), wishes));
    }

    void away(Id id, boolean away) {
        players.compute(id, (same, old) -> new RosterPlayer(id, old.kind(), away, old.wishes()));
    }

    /** Lets time pass in which nobody strikes. */
    void pass(double seconds) {
        for (CourtTime end = now.plus(seconds); now.isBefore(end); ) {
            look(opening().map(opening -> new FinalRally(rules.open(opening), now, Set.of())));
        }
    }

    /** Waits until a ball is held for its server. */
    Start.Serve serve() {
        for (int looks = 0; looks < 200; looks++) {
            pass(LOOK_SECONDS);
            Opening opening = opening().orElse(null);
            if (opening != null && opening.start() instanceof Start.Serve serve && now.isAfter(opening.at())) {
                return serve;
            }
        }
        throw new AssertionError("nobody serves: " + board);
    }

    /** Serves an ace or a fault, so that this player will win. The referee hears nothing of it yet. */
    Rally serveSoThatWins(Id winner) {
        Start.Serve serve = serve();
        Vec3 velocity = new Vec3(-5 * serve.box().side(), serve.sideOf(winner).contains(serve.server()) ? 8 : 2, -22);
        var stroke = new Stroke(1, now, serve.server(), serve.toss(), Hit.ofRacket(Vec3.UP, 1), velocity);
        return rules.open(opening().orElseThrow()).then(Flight.of(rules.court(), stroke));
    }

    /** Shows the referee the rally, final up to that long after its end. */
    void show(Rally rally, double finalSeconds, Id... excused) {
        CourtTime end = rules.verdict(rally).orElseThrow().at();
        now = now.orLater(end.plus(1));
        look(Optional.of(new FinalRally(rally, end.plus(finalSeconds), Set.of(excused))));
    }

    /** Plays a rally for each of these winners, and gives the last call. */
    Call ralliesTo(Id... winners) {
        for (Id winner : winners) {
            show(serveSoThatWins(winner), 0);
        }
        return lastCall();
    }

    Call lastCall() {
        return board.calls().get(board.calls().size() - 1);
    }

    private void look(Optional<FinalRally> finalRally) {
        now = now.plus(LOOK_SECONDS);
        var input = new RefereeInput(
                List.copyOf(players.values()),
                List.copyOf(balls),
                finalRally.stream().toList(),
                Map.of(),
                Set.of());
        Board before = board;
        Optional<Opening> open = opening();
        board = rules.referee(before, input, now, new SplittableRandom(now.micros()));

        assertThat(rules.referee(before, input, now, new SplittableRandom(now.micros())))
                .isEqualTo(board);
        assertThat(board.calls().stream().map(Call::rally))
                .isSorted()
                .doesNotHaveDuplicates()
                .doesNotContain(0);
        if (opening().isPresent() && !opening().equals(open)) {
            assertThat(opening().get().at().secondsSince(now)).isGreaterThanOrEqualTo(0.5);
        }
    }
}
