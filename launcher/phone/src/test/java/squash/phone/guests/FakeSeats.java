package squash.phone.guests;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.ScreenUpdate;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.game.NetworkHealth;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.RuleSets;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Intent;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Rules;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/**
 * Seats on a court that stands still, in a knock-up between the host and the first phone, with a clock that a test
 * moves.
 */
public final class FakeSeats implements PhoneSeats {
    static final Id HOST = new Id(1);
    static final Id GUEST = new Id(2);

    public final Map<Integer, String> seated = new ConcurrentSkipListMap<>();
    final List<Intent> intents = new CopyOnWriteArrayList<>();
    final List<String> awaited = new CopyOnWriteArrayList<>();
    double now = 1000;
    Rules rules = RuleSets.of(Setup.match(11, 2, Setup.Bounce.LIVELY).callingInterference(true));
    Board board = board(Board.Phase.KNOCK_UP, null);

    static Board board(Board.Phase phase, Start.@Nullable Serve serve, Call... calls) {
        return Board.withNoLine(
                phase,
                List.of(new Seat(HOST, 3, 0, 1), new Seat(GUEST, 5, 1, 2)),
                List.of(),
                List.of(),
                List.of(calls),
                0,
                CourtTime.ZERO,
                serve,
                null);
    }

    static Board withTheHostAlone() {
        return Board.withNoLine(
                Board.Phase.WAITING,
                List.of(new Seat(HOST, 0, 0, 1)),
                List.of(),
                List.of(),
                List.of(),
                0,
                CourtTime.ZERO,
                null,
                null);
    }

    Intent intent() {
        return intents.isEmpty() ? Intent.IDLE : intents.get(intents.size() - 1);
    }

    @Override
    public void seat(int seat, String name, Colour colour) {
        seated.put(seat, name);
    }

    @Override
    public void unseat(int seat) {
        seated.remove(seat);
    }

    @Override
    public boolean stepAway(int seat) {
        return awaited.add(seated.remove(seat));
    }

    @Override
    public void intend(int seat, Intent intent) {
        intents.add(intent);
    }

    @Override
    public ScreenUpdate screenOf(int seat) {
        var court = new Snapshot(
                "court",
                rules,
                board,
                List.of(),
                List.of(
                        player(HOST, "north", Colour.RED, Wishes.NONE),
                        player(GUEST, "south", Colour.BLUE, intent().wishes())),
                List.of(
                        new LocalPlayer(0, HOST, null, null, Aim.STRAIGHT, null),
                        new LocalPlayer(seat, GUEST, null, null, Aim.STRAIGHT, null)),
                new NetworkHealth(0, 0, 0, false));
        return new ScreenUpdate(court, CourtTime.ZERO, 1000);
    }

    @Override
    public boolean isTaken(String name) {
        return name.equalsIgnoreCase("north");
    }

    @Override
    public double now() {
        return now;
    }

    private PlayerSnapshot player(Id id, String name, Colour colour, Wishes wishes) {
        Racket racket = rules.racket(Racket.REAL_CM);
        Motion motion = Motion.of(racket.legs(), Move.standing(CourtTime.ZERO, new Vec3(id.value(), 0, 6)));
        return new PlayerSnapshot(
                id, name, colour, false, racket, motion, null, new BodyLanguage(0, 1, false), wishes, false, null);
    }
}
