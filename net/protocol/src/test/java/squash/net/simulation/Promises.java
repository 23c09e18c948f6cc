package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.ScreenUpdate;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Message;
import squash.net.wire.message.Part;
import squash.net.wire.message.PlayerReport;
import squash.sim.arcade.Targets;
import squash.sim.cave.Cave;
import squash.sim.cave.CaveId;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.game.Snapshot;
import squash.sim.player.Strike;
import squash.sim.rules.Board;
import squash.sim.rules.Rally;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** Watches a simulated LAN, and checks the promises of the design against what its processes sent and told. */
final class Promises {
    /** How often each check has had something to compare. */
    final Map<Check, Long> checked = new EnumMap<>(Check.class);

    final SimulatedLan lan;
    final Splits splits = new Splits();
    final Claims claims = new Claims();
    final FaultLog faults;

    final List<Impostor> impostors = new ArrayList<>();
    private final OwnVoice ownVoice;
    private final Decisions decisions = new Decisions(this);
    private final Map<Id, List<CourtState>> recentStates = new HashMap<>();
    private final Map<Id, Integer> rivals = new HashMap<>();
    private final Map<Id, Packet> lastReports = new HashMap<>();
    private final Map<Id, Station> lastTerrains = new HashMap<>();

    private final Set<Id> holding = new HashSet<>();
    private int turns;

    Promises(SimulatedLan lan) {
        this.lan = lan;
        faults = new FaultLog(lan);
        ownVoice = new OwnVoice(lan);
        lan.tap(this::see);
    }

    /** The network is in two parts for this long from now. */
    void expectASplit(double seconds) {
        splits.add(lan.now(), lan.now() + seconds);
    }

    void count(Check check, long times) {
        checked.merge(check, times, Long::sum);
    }

    /** Runs the LAN, checking promises 1, 2 and 9 as it goes. */
    void run(double seconds) {
        for (double left = seconds; left > 0; left -= 0.5) {
            int forgeries = impostors.isEmpty()
                    ? 0
                    : impostors.get(turns++ % impostors.size()).forge();
            lan.run(Math.min(left, 0.5));
            count(Check.OWN_VOICE, forgeries > 0 ? ownVoice.check() : 0);
            checkOneBallWithinTheWalls();
        }
    }

    /** Promises 3 and 4, the order of strikes, and that no point is lost or counted twice. */
    void checkTheHistory() {
        List<ToldEvents> told = lan.stations.stream()
                .flatMap(station -> ToldEvents.of(station, this).stream())
                .toList();
        lan.stations.forEach(this::checkTheGaps);
        count(Check.ONE_RESULT, ResultSchedule.checkThereIsOneResult(lan));
        for (int index = 0; index < told.size(); index++) {
            ToldEvents one = told.get(index);
            told.subList(0, index).forEach(one::checkAgainst);
            told.subList(0, index).forEach(one::checkTheRoundsAgainst);
            told.forEach(one::checkThatNothingIsLeftOutOf);
            one.checkTheLets();
            one.checkTheScore();
            one.checkThatNoWalkoverIsToldTwice();
            one.checkNoStrikeIsAMiss();
            one.checkTheEarliestStrikeWins();
            one.checkThatSharedBotsStay();
            if (one.ready().setup().collide()) {
                one.checkTheMeetings();
            }
        }
    }

    private void see(SimulatedLan.Sent sent) {
        if (sent.way() != SimulatedLan.Way.MULTICAST || sent.isRelayed()) {
            return;
        }
        Header header = sent.packet().header();
        Message message = sent.packet().message();
        if (message instanceof PlayerReport report) {
            decisions.published(sent.by(), header, report);
            // What a cheat began is no honest strike, even once it is repeated faithfully.
            for (Strike strike : report.strikes()) {
                if (strike.at().isAfter(sent.by().cheatedUntil)) {
                    checkItWasNotHeldBack(strike, lastReports.get(header.sender()));
                    claims.published(sent, strike);
                }
            }
            lastReports.put(header.sender(), sent.packet());
        } else if (message instanceof BallReport report) {
            claims.published(header, report);
        } else if (message instanceof CourtReport report
                && report.state().terrain().equals(header.sender())) {
            seeTerrain(sent.by(), header, report.state());
            claims.listed(header, report.state());
            decisions.called(report.state());
            if (report.occasion() instanceof CourtReport.Holding) {
                holding.add(header.sender());
            }
        } else if (message instanceof Leave leave && leave.movesTo().equals(header.court())) {
            List<CourtState> states = recentStates.get(header.court());
            CourtState resigned = states.stream()
                    .filter(state -> state.terrain().equals(header.sender()))
                    .reduce((old, next) -> next)
                    .orElseThrow();
            assertThat(states)
                    .as("a stronger terrain than the one that resigned on " + lan)
                    .anyMatch(state -> outranks(state, resigned) || holding.contains(state.terrain()));
        }
    }

    /** A report promises that the strokes that it knows have no other answer up to its time. */
    private void checkItWasNotHeldBack(Strike strike, Packet before) {
        if (claims.isNew(strike)
                && before != null
                && ((PlayerReport) before.message()).knows().contains(strike.answers())) {
            assertThat(strike.at())
                    .as("%s, first told after a report that left it out, on %s", strike, lan)
                    .isGreaterThan(before.header().time());
            count(Check.NO_STRIKE_HELD_BACK, 1);
        }
    }

    private void seeTerrain(Station by, Header header, CourtState state) {
        checkThatItHasNoRival(by, header.court());
        List<CourtState> states = recentStates.computeIfAbsent(header.court(), first -> new ArrayList<>());
        if (rivals.putIfAbsent(state.terrain(), state.epoch()) == null && !states.isEmpty()) {
            assertThat(state.epoch())
                    .as("the epoch of the heir " + by + " on " + lan)
                    .isGreaterThan(states.get(0).epoch());
            checkThatTheRoundGoesOn(states, state.board());
        }
        if (states.isEmpty() || !states.get(states.size() - 1).equals(state)) {
            states.add(state);
        }
    }

    /** Two terrains of one court do not outlast the split that made them. */
    private void checkThatItHasNoRival(Station by, Id court) {
        Station last = lastTerrains.put(court, by);
        if (last != null && !splits.covers(lan.now())) {
            assertThat(last == by || !last.isRunning() || !last.isTerrain)
                    .as("%s and %s are not both terrains, on %s", last, by, lan)
                    .isTrue();
            count(Check.ONE_TERRAIN, 1);
        }
    }

    /** One that has left a court for its nonsense has said so, and has missed what came until it was back. */
    private void checkTheGaps(Station station) {
        for (int index = 0; index < station.events.size(); index++) {
            double at = station.toldAt.get(index);
            if (station.events.get(index) instanceof CourtEvent.Gap
                    && !(lan.expectsNonsense && faults.wasCheated(at))) {
                assertThat(faults.justifyAGap(station, at)
                                || (station.ready().setup().collide() && faults.lostTheRepeats(station, at)))
                        .as("%s had been cut off before its gap at %.2f s, on %s", station, at, lan)
                        .isTrue();
                count(Check.GAP_JUSTIFIED, 1);
            }
        }
    }

    /** The heir may have heard any earlier state last, and has taken one step from it. */
    private void checkThatTheRoundGoesOn(List<CourtState> earlier, Board heirs) {
        Round round = heirs.round();
        List<Board> same = earlier.stream()
                .map(CourtState::board)
                .filter(board ->
                        round != null && board.round() != null && board.round().number() == round.number())
                .toList();
        if (heirs.phase() == Board.Phase.PLAY && !same.isEmpty() && !splits.covers(lan.now())) {
            assertThat(same)
                    .as("the rounds before %s on %s", heirs, lan)
                    .anyMatch(board -> board.round().endsAt().equals(round.endsAt())
                            && heirs.seats().stream().allMatch(seat -> keeps(seat, board))
                            && (board.round().targets().equals(round.targets())
                                    || pointsOn(heirs) > pointsOn(board) + Targets.BONUS));
            count(Check.ROUND_GOES_ON, 1);
        }
    }

    private static boolean keeps(Seat seat, Board before) {
        return before.seatOf(seat.player()).stream()
                .allMatch(was -> was.games() == seat.games() && was.points() <= seat.points());
    }

    private static int pointsOn(Board board) {
        return board.seats().stream().mapToInt(Seat::points).sum();
    }

    /** More people, then more players, more calls, the lower epoch, the lower id. */
    private static boolean outranks(CourtState one, CourtState other) {
        int[] ranks = {
            people(other) - people(one),
            other.heard() - one.heard(),
            other.board().callCount() - one.board().callCount(),
            one.epoch() - other.epoch(),
            one.terrain().compareTo(other.terrain())
        };
        return !one.terrain().equals(other.terrain())
                && Arrays.stream(ranks).filter(rank -> rank != 0).findFirst().orElse(0) < 0;
    }

    private static int people(CourtState state) {
        long listed = state.roster().stream()
                .filter(member -> member.part() == Part.PERSON && !member.isAway())
                .count();
        return Math.min((int) listed, state.heard());
    }

    private void checkOneBallWithinTheWalls() {
        var seen = new HashMap<List<Object>, Flight>();
        for (Station station : lan.running()) {
            ScreenUpdate glimpse = station.frozenUntil > lan.now() ? null : station.screenUpdate();
            if (glimpse != null && glimpse.state() instanceof Snapshot court) {
                for (Rally rally : court.rallies()) {
                    Vec3 here = rally.flight().positionAt(glimpse.time());
                    Flight other = seen.putIfAbsent(
                            List.of(rally.opening(), rally.stroke().mark()), rally.flight());
                    // A cheat, or a house bot on both sides of a split, can make two strokes with one mark.
                    boolean mayDiffer = splits.covers(lan.now()) || faults.wasCheated(lan.now());
                    if (other != null && (!mayDiffer || other.stroke().equals(rally.stroke()))) {
                        assertThat(here.distanceTo(other.positionAt(glimpse.time())))
                                .as("one ball at %s on %s", station, lan)
                                .isLessThan(0.001);
                        count(Check.ONE_BALL, 1);
                    }
                    if (court.rules().setup().walls() == Setup.MAX_WALLS) {
                        assertThat(isInside(here, court.rules().setup().size()))
                                .as("the ball at %s is within the walls on %s", here, lan)
                                .isTrue();
                        CaveId cave = court.rules().setup().cave();
                        assertThat(cave != null && Cave.of(cave.seed()).blocks().isSolidAt(here))
                                .as("the ball at %s is in rock on %s", here, lan)
                                .isFalse();
                        count(Check.SOLID_WALLS, 1);
                    }
                }
            }
        }
    }

    private static boolean isInside(Vec3 ball, Size size) {
        return Math.abs(ball.x()) <= size.width() / 2
                && ball.y() >= 0
                && ball.y() <= size.height()
                && ball.z() >= 0
                && ball.z() <= size.length();
    }
}
