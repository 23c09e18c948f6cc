package squash.view.hud.game;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.flight.Impact;
import squash.sim.interference.Decision;
import squash.sim.match.ScoreCall;
import squash.sim.rules.Call;
import squash.sim.rules.Rally;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.view.feed.Moment;

/** A match's call, in words. */
public record CallWords(Setup.Match match, Call call, Moment moment) {
    public boolean remarks(Call.Remark remark) {
        return call.remarks().contains(remark);
    }

    public boolean isALet() {
        return call.verdict().winner() == null;
    }

    /** A seat of the side that won the rally, or with {@code winning} false of the other. */
    public Seat seat(boolean winning) {
        return call.score().stream()
                .filter(seat -> isWinner(seat.player()) == winning)
                .findFirst()
                .orElse(new Seat(Id.NOBODY, 0, 0, 0));
    }

    /** Whether somebody at this screen is on that side. */
    public boolean isOurs(Seat seat) {
        return sideOf(seat).anyMatch(moment.court()::isLocal);
    }

    /** This player, and their partner if they have one. */
    String names(Seat seat) {
        return sideOf(seat).map(moment::nameOf).collect(Collectors.joining(" and "));
    }

    /** "Ann wins", or "Ann and Cat win". */
    public String winners(String verb) {
        return names(seat(true)) + " " + verb + (sideOf(seat(true)).count() > 1 ? "" : "s");
    }

    public String points() {
        return seat(true).points() + "–" + seat(false).points();
    }

    String games() {
        return seat(true).games() + "–" + seat(false).games() + " in games";
    }

    /** In the marker's words. */
    public String score() {
        Start.Serve next = moment.board().nextServe();
        return ScoreCall.of(match, call, next == null ? Id.NOBODY : next.server())
                .words();
    }

    public String why() {
        return call.verdict().why().label().replace('-', ' ').toUpperCase(Locale.ROOT);
    }

    /** What happened, as far as the ball's flight still shows it. */
    public String reason() {
        Seat loser = seat(false);
        Optional<Rally> rally = moment.rallyOf(call);
        Id striker = rally.map(ended -> ended.stroke().by())
                .filter(by -> sideOf(loser).anyMatch(by::equals))
                .orElse(loser.player());
        String whose = moment.court().isLocal(striker) ? "Your" : moment.nameOf(striker) + "’s";
        CourtTime at = call.verdict().at();
        Optional<Impact> last = rally.stream()
                .flatMap(ended -> ended.flight().impactsBetween(at.plus(-0.001), at.plus(0.001)).stream())
                .findFirst();
        Optional<Side> side = last.map(Impact::side);
        Optional<String> decided =
                Optional.ofNullable(call.verdict().decision()).map(Decision::words);
        return switch (call.verdict().why()) {
            case NOT_UP ->
                last.filter(Impact::rolls).isPresent()
                        ? "The ball rolled out dead"
                        : "The ball bounced twice before " + (isOurs(loser) ? "you" : names(loser)) + " hit it";
            case DOWN ->
                whose
                        + side.map(met ->
                                        met == Side.FRONT ? " shot hit the tin" : " shot fell short of the front wall")
                                .orElse(" shot hit the tin or the floor");
            case OUT ->
                whose
                        + (side.equals(Optional.of(Side.CEILING))
                                ? " shot hit the ceiling"
                                : " shot was on or above the out line");
            case FAULT -> whose + side.map(CallWords::fault).orElse(" serve was not good");
            case STROKE, NO_LET, HIT -> decided.orElse("");
            case LET, DEAD -> decided.orElse("The network got in the way");
        };
    }

    private static String fault(Side side) {
        return switch (side) {
            case FRONT -> " serve was not above the service line";
            case FLOOR -> " serve missed the opposite back quarter";
            default -> " serve did not go straight to the front wall";
        };
    }

    private boolean isWinner(Id player) {
        return Seat.together(call.score(), call.verdict().winner(), player);
    }

    private Stream<Id> sideOf(Seat seat) {
        return Seat.sideOf(call.score(), seat.player()).stream().map(Seat::player);
    }
}
