package squash.view.hud.game;

import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.banner;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.hint;
import static squash.view.hud.draw.Style.text;

import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.rules.Board;
import squash.sim.rules.Seat;
import squash.sim.rules.Withdrawal;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;

/** Tells of a match that somebody has given up, with its score, until the user goes on or the next one begins. */
final class WalkoverCard implements HudPart {
    /** Time to read it, even if bots play on at once. */
    private static final double LEAST_SECONDS = 5;

    private final Bindings keys;
    private @Nullable Snapshot before;
    private @Nullable Withdrawal told;
    private @Nullable News news;

    /** {@code last} is the court while the leaver still had their seat, and so their name. */
    private record News(Withdrawal withdrawal, PlayerSnapshot leaver, Snapshot last, boolean wasIdle) {}

    WalkoverCard(Bindings keys) {
        this.keys = keys;
    }

    @Override
    public void update(Moment moment, double seconds) {
        Snapshot court = moment.court();
        Board board = court.board();
        Withdrawal latest = board.withdrawal();
        Snapshot last = before;
        if (latest == null
                || last == null
                || board.phase() == Board.Phase.OVER
                || (board.phase() == Board.Phase.PLAY && moment.now().secondsSince(latest.at()) > LEAST_SECONDS)) {
            news = null;
        } else if (!latest.equals(told)) {
            boolean wasIdle = court.player(latest.player())
                    .filter(player -> player.wishes().sitsOut())
                    .isEmpty();
            news = last.player(latest.player())
                    .filter(leaver -> !leaver.bot() || latest.outcome() != Withdrawal.Outcome.SUBSTITUTED)
                    .map(leaver -> new News(latest, leaver, last, wasIdle))
                    .orElse(null);
        }
        told = latest;
        if (board.seats().stream().allMatch(seat -> court.player(seat.player()).isPresent())) {
            before = court;
        }
    }

    /** The user has asked to go on. */
    @Override
    public void input(FrameInput input) {
        if (keys.pressed(Action.READY, input)) {
            news = null;
        }
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        if (news != null) {
            page.put(CardPlace.BANNER, piece(news));
            page.put(CardPlace.CAPTION, Piece.NOTHING);
        }
    }

    private Piece piece(News news) {
        Snapshot last = news.last();
        Withdrawal match = news.withdrawal();
        if (match.outcome() == Withdrawal.Outcome.UNFINISHED) {
            return banner(
                    14,
                    6,
                    bold("The match is unfinished", 30, WHITE),
                    text("Nobody wins, since either network may have failed", 16, WHITE),
                    when(!last.locals().isEmpty(), hint(keys.label(Action.READY), "go on")));
        }
        boolean isWon = match.isWalkover();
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
        Piece goOn = when(isWon && !last.locals().isEmpty(), hint(keys.label(Action.READY), "go on"));
        return banner(14, 6, bold(who + (isWon ? so : ""), 30, isMine ? GREEN : WHITE), score, goOn);
    }

    private static String score(Seat winner, Seat loser) {
        String games =
                winner.games() + loser.games() > 0 ? winner.games() + "–" + loser.games() + " in games  ·  " : "";
        return "It was " + games + winner.points() + "–" + loser.points();
    }
}
