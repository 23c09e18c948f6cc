package squash.view.hud;

import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.RED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.column;
import static squash.view.hud.draw.Style.row;
import static squash.view.hud.draw.Style.text;
import static squash.view.hud.draw.Style.when;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.flight.Impact;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.interference.Decision;
import squash.sim.match.ScoreCall;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Rally;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.view.feed.Moment;
import squash.view.hud.draw.Piece;

/** The marker's voice: each call with its reason, and the result of a game or a match. */
final class Banner {
    private static final double CALL_SECONDS = 3;
    private static final double GAME_SECONDS = 5;

    private @Nullable Call worded;
    private Piece words = Piece.NOTHING;

    Piece of(Moment moment) {
        Call call = moment.lastCall().orElse(null);
        if (call == null || !moment.isMatch() || moment.served().isPresent()) {
            return Piece.NOTHING;
        }
        // Worded once: the flight that gives the reason is gone before the banner is.
        if (!call.equals(worded)) {
            worded = call;
            words = word(call, moment.court());
        }
        double age = moment.now().secondsSince(call.verdict().at());
        boolean isResult = moment.court().board().phase() == Board.Phase.OVER;
        return when(isResult || age < (call.remarks().contains(Call.Remark.GAME) ? GAME_SECONDS : CALL_SECONDS), words);
    }

    private static Piece word(Call call, Snapshot court) {
        Id winner = call.verdict().winner();
        if (winner == null) {
            return frame(bold("LET", 30, WHITE), text(whyALet(call) + ". The rally is played again.", 16, WHITE));
        }
        Seat won = seat(call, winner, true);
        Seat lost = seat(call, winner, false);
        boolean mine = isOurs(court, call, winner);
        int colour = mine ? GREEN : isOurs(court, call, lost.player()) ? RED : WHITE;
        String why = call.verdict().why().label().replace('-', ' ').toUpperCase(Locale.ROOT);
        Piece reason = text(reason(call, court, lost.player()), 16, WHITE);
        String who = mine ? "You win" : names(court, call, winner) + verb(call, winner, " win");
        String points = won.points() + "–" + lost.points();
        if (call.remarks().contains(Call.Remark.GAME)) {
            boolean match = call.remarks().contains(Call.Remark.MATCH);
            String games = won.games() + lost.games() > 1 ? won.games() + "–" + lost.games() + " in games  ·  " : "";
            return frame(
                    bold(who + (match ? " the match" : " the game"), match ? 38 : 30, colour),
                    bold(match ? games + points : points, 24, GOLD),
                    row(8, bold(why, 13, MUTED), text(reason(call, court, lost.player()), 14, MUTED)));
        }
        return frame(
                bold(why, 30, colour),
                reason,
                bold(score(call, court), 18, GOLD),
                row(
                        10,
                        text("Point to " + (mine ? "you" : names(court, call, winner)), 14, MUTED),
                        when(call.remarks().contains(Call.Remark.HAND_OUT), text("·  Hand out", 14, MUTED)),
                        when(call.remarks().contains(Call.Remark.GAME_BALL), stakes("GAME BALL")),
                        when(call.remarks().contains(Call.Remark.MATCH_BALL), stakes("MATCH BALL"))));
    }

    static String reason(Call call, Snapshot court, Id loser) {
        boolean isOurs = isOurs(court, call, loser);
        Id striker = lastStriker(call, court).orElse(loser);
        String whose = court.isLocal(striker) ? "Your" : name(court, striker) + "’s";
        Optional<Impact> last = deciding(call, court);
        Optional<Side> side = last.map(Impact::side);
        return switch (call.verdict().why()) {
            case NOT_UP ->
                last.filter(Impact::rolls).isPresent()
                        ? "The ball rolled out dead"
                        : "The ball bounced twice before " + (isOurs ? "you" : names(court, call, loser)) + " hit it";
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
            case FAULT -> whose + side.map(Banner::fault).orElse(" serve was not good");
            case STROKE, NO_LET, HIT -> decided(call).orElse("");
            case LET, DEAD -> "";
        };
    }

    static String whyALet(Call call) {
        return decided(call).orElse("The network got in the way");
    }

    private static Optional<String> decided(Call call) {
        return Optional.ofNullable(call.verdict().decision()).map(Decision::words);
    }

    private static String fault(Side side) {
        return switch (side) {
            case FRONT -> " serve was not above the service line";
            case FLOOR -> " serve missed the opposite back quarter";
            default -> " serve did not go straight to the front wall";
        };
    }

    /** The impact that ended the rally, while the ball still has that flight. */
    private static Optional<Impact> deciding(Call call, Snapshot court) {
        CourtTime at = call.verdict().at();
        return rallyOf(call, court)
                .flatMap(rally -> rally.flight().impactsBetween(at.plus(-0.001), at.plus(0.001)).stream())
                .findFirst();
    }

    private static Optional<Id> lastStriker(Call call, Snapshot court) {
        return rallyOf(call, court)
                .map(rally -> rally.stroke().by())
                .filter(striker -> call.score().stream()
                        .anyMatch(seat -> seat.player().equals(striker)
                                && !Seat.together(
                                        call.score(), striker, call.verdict().winner())))
                .findFirst();
    }

    private static Stream<Rally> rallyOf(Call call, Snapshot court) {
        return court.balls().stream()
                .filter(ball -> ball.id().equals(call.ball()))
                .flatMap(ball -> Stream.ofNullable(ball.rally()))
                .filter(rally -> rally.opening().rally() == call.rally());
    }

    /** In the marker's words. */
    static String score(Call call, Snapshot court) {
        Start.Serve next = court.board().nextServe();
        return ScoreCall.of((Setup.Match) court.rules().setup(), call, next == null ? Id.NOBODY : next.server())
                .words();
    }

    /** This player, and their partner if they have one. */
    static String names(Snapshot court, Call call, Id player) {
        return Seat.sideOf(call.score(), player).stream()
                .map(seat -> name(court, seat.player()))
                .collect(Collectors.joining(" and "));
    }

    /** As it goes after {@link #names}. */
    static String verb(Call call, Id player, String plural) {
        return Seat.sideOf(call.score(), player).size() > 1 ? plural : plural + "s";
    }

    static Seat seat(Call call, Id winner, boolean theirOwn) {
        return call.score().stream()
                .filter(seat -> Seat.together(call.score(), winner, seat.player()) == theirOwn)
                .findFirst()
                .orElse(new Seat(Id.NOBODY, 0, 0, 0));
    }

    static String name(Snapshot court, Id player) {
        return court.player(player).map(PlayerSnapshot::name).orElse("A player");
    }

    private static Piece stakes(String words) {
        return new Piece.Panel(GOLD, 5, 7, 2, bold(words, 12, DARK));
    }

    private static Piece frame(Piece... lines) {
        return new Piece.Panel(GLASS, 14, 30, 14, column(5, Piece.MIDDLE, lines));
    }

    /** Whether somebody at this screen is on that player's side. */
    private static boolean isOurs(Snapshot court, Call call, @Nullable Id player) {
        return Seat.sideOf(call.score(), player).stream().anyMatch(seat -> court.isLocal(seat.player()));
    }
}
