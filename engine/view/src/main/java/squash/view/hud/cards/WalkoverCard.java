package squash.view.hud.cards;

import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.column;
import static squash.view.hud.draw.Style.hint;
import static squash.view.hud.draw.Style.text;
import static squash.view.hud.draw.Style.when;

import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.rules.Board;
import squash.sim.rules.Seat;
import squash.sim.rules.Withdrawal;
import squash.view.feed.Moment;
import squash.view.hud.draw.Piece;

/** Tells of a match that somebody has given up, with its score, until the user goes on or the next one begins. */
public final class WalkoverCard {
    /** Time to read it, even if bots play on at once. */
    private static final double LEAST_SECONDS = 5;

    private @Nullable Snapshot before;
    private @Nullable Withdrawal told;
    private @Nullable News news;

    /** {@code last} is the court while the leaver still had their seat, and so their name. */
    private record News(Withdrawal withdrawal, PlayerSnapshot leaver, Snapshot last, boolean wasIdle) {}

    public void follow(Moment moment) {
        Snapshot court = moment.court();
        Board board = court.board();
        Withdrawal latest = board.withdrawal();
        Snapshot last = before;
        if (latest == null
                || last == null
                || moment.waiting() != null
                || board.phase() == Board.Phase.OVER
                || (board.phase() == Board.Phase.PLAY && moment.now().secondsSince(latest.at()) > LEAST_SECONDS)) {
            news = null;
        } else if (!latest.equals(told)) {
            boolean wasIdle = court.player(latest.player())
                    .filter(player -> player.wishes().sitsOut())
                    .isEmpty();
            news = last.player(latest.player())
                    .filter(leaver -> !leaver.bot() || !latest.substituted())
                    .map(leaver -> new News(latest, leaver, last, wasIdle))
                    .orElse(null);
        }
        told = latest;
        if (board.seats().stream().allMatch(seat -> court.player(seat.player()).isPresent())) {
            before = court;
        }
    }

    /** The user has asked to go on. */
    public void dismiss() {
        news = null;
    }

    public boolean isUp() {
        return news != null;
    }

    /** With the name of the key that goes on. */
    public Piece piece(String goOn) {
        if (news == null) {
            return Piece.NOTHING;
        }
        Snapshot last = news.last();
        Withdrawal match = news.withdrawal();
        boolean isWon = !match.substituted();
        boolean isMine = isWon && match.winners().stream().anyMatch(seat -> last.isLocal(seat.player()));
        String did = match.why() != Withdrawal.Reason.SAT_OUT ? "left" : news.wasIdle() ? "was away" : "sat out";
        String who = last.isLocal(match.player())
                ? "You " + did.replace("was", "were")
                : news.leaver().name() + " " + did;
        String winners = match.winners().stream()
                .flatMap(seat -> last.player(seat.player()).stream())
                .map(PlayerSnapshot::name)
                .collect(Collectors.joining(" and "));
        String so = isMine ? ", you win" : ", " + winners + (match.winners().size() > 1 ? " win" : " wins");
        Piece score = isWon
                ? bold(score(match.winners().get(0), match.losers().get(0)), 22, GOLD)
                : text("A substitute plays on, with the same score", 16, WHITE);
        return new Piece.Panel(
                GLASS,
                14,
                30,
                14,
                column(
                        6,
                        Piece.MIDDLE,
                        bold(who + (isWon ? so : ""), 30, isMine ? GREEN : WHITE),
                        score,
                        when(isWon && !last.locals().isEmpty(), hint(goOn, "go on"))));
    }

    private static String score(Seat winner, Seat loser) {
        String games =
                winner.games() + loser.games() > 0 ? winner.games() + "–" + loser.games() + " in games  ·  " : "";
        return "It was " + games + winner.points() + "–" + loser.points();
    }
}
