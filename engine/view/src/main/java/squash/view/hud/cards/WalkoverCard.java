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

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.IdleServes;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.rules.Board;
import squash.sim.rules.Seat;
import squash.view.feed.Moment;
import squash.view.hud.draw.Piece;

/** Tells of a match that somebody has walked out of, with its score, until the user goes on or the next one begins. */
public final class WalkoverCard {
    /** Time to read it, even if bots play on at once. */
    private static final double LEAST_SECONDS = 5;

    /** The court's last rally may still be running when its player goes, and a substitute may then take over. */
    private enum Fate {
        OPEN,
        ABANDONED,
        GOES_ON
    }

    /** {@code last} is the court while they still had their seat. */
    private record News(PlayerSnapshot quitter, String did, Snapshot last, CourtTime at) {}

    private @Nullable Snapshot before;
    private @Nullable Id idle;
    private @Nullable News news;
    private Fate fate = Fate.OPEN;

    public void follow(Moment moment, IdleServes serves) {
        Snapshot court = moment.court();
        Snapshot last = before;
        boolean startsAfresh = last == null
                || moment.waiting() != null
                || court.rules().setup().extras().tournament()
                || court.board().rallies() < last.board().rallies()
                || !Objects.equals(court.me(), last.me());
        if (startsAfresh) {
            news = null;
        } else if (last != null && last.board().nextServe() != null && (news == null || fate != Fate.OPEN)) {
            for (Seat seat : last.board().seats()) {
                last.player(seat.player())
                        .ifPresent(player -> deed(player, last, court).ifPresent(did -> {
                            news = new News(player, did, last, moment.now());
                            fate = Fate.OPEN;
                        }));
            }
        }
        if (news != null) {
            age(news, moment);
        }
        before = court;
        idle = null;
        for (Seat seat : court.board().seats()) {
            idle = serves.of(seat.player()) >= IdleServes.LIMIT ? seat.player() : idle;
        }
    }

    /** The user has asked to go on. */
    public void dismiss() {
        news = fate == Fate.OPEN ? news : null;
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
        Id quitter = news.quitter().id();
        List<Seat> seats = last.board().seats();
        List<Seat> others = seats.stream()
                .filter(seat -> !Seat.together(seats, quitter, seat.player()))
                .toList();
        boolean isWon = !others.isEmpty() && (fate == Fate.ABANDONED || seats.size() == 2);
        boolean isMine = isWon && others.stream().anyMatch(seat -> seat.player().equals(last.me()));
        String who = quitter.equals(last.me())
                ? "You " + news.did().replace("was", "were")
                : news.quitter().name() + " " + news.did();
        String winners = others.stream()
                .flatMap(seat -> last.player(seat.player()).stream())
                .map(PlayerSnapshot::name)
                .collect(Collectors.joining(" and "));
        String so = isMine ? ", you win" : ", " + winners + (others.size() > 1 ? " win" : " wins");
        Piece score = isWon
                ? bold(score(others.get(0), last.board().seatOf(quitter).orElseThrow()), 22, GOLD)
                : when(fate == Fate.GOES_ON, text("A substitute plays on, with the same score", 16, WHITE));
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
                        when(isWon && last.me() != null, hint(goOn, "go on"))));
    }

    private void age(News told, Moment moment) {
        Board board = moment.court().board();
        if (fate == Fate.OPEN) {
            fate = board.nextServe() == null
                    ? Fate.ABANDONED
                    : board.seatOf(told.quitter().id()).isPresent()
                            ? Fate.OPEN
                            : moment.isDoubles() ? Fate.GOES_ON : Fate.ABANDONED;
        }
        boolean isOld = moment.now().secondsSince(told.at()) > LEAST_SECONDS;
        if (board.phase() == Board.Phase.OVER || (fate != Fate.OPEN && isOld && board.phase() == Board.Phase.PLAY)) {
            news = null;
        }
    }

    /** A house bot that gives way to a person has given nothing up, and nobody's tally says that it has. */
    private Optional<String> deed(PlayerSnapshot player, Snapshot last, Snapshot court) {
        Board board = court.board();
        PlayerSnapshot now = court.player(player.id()).orElse(null);
        if (now == null) {
            boolean counts = !player.bot()
                    || board.wins().entrySet().stream()
                            .anyMatch(wins ->
                                    wins.getValue() > last.board().wins().getOrDefault(wins.getKey(), 0));
            return Optional.of("left").filter(did -> counts);
        } else if (player.bot()
                || (board.nextServe() != null && board.seatOf(player.id()).isPresent())) {
            return Optional.empty();
        } else if (player.id().equals(idle)) {
            return Optional.of("was away");
        }
        return Optional.of("sat out").filter(did -> now.wishes().sitsOut());
    }

    private static String score(Seat winner, Seat loser) {
        String games =
                winner.games() + loser.games() > 0 ? winner.games() + "–" + loser.games() + " in games  ·  " : "";
        return "It was " + games + winner.points() + "–" + loser.points();
    }
}
