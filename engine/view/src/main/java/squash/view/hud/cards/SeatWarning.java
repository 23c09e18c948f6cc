package squash.view.hud.cards;

import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.pill;
import static squash.view.hud.draw.Style.row;
import static squash.view.hud.draw.Style.text;
import static squash.view.hud.draw.Style.when;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import squash.sim.court.CourtTime;
import squash.sim.game.IdleServes;
import squash.sim.game.PlayerSnapshot;
import squash.view.feed.Moment;
import squash.view.hud.draw.Piece;

/** The count that everyone sees while somebody is about to lose their seat. */
public record SeatWarning(Moment moment, IdleServes serves) {
    /** A serve is counted down once its server has let this many seconds of their ten go by. */
    private static final double QUIET_SECONDS = 5;

    public Piece piece() {
        return Optional.ofNullable(moment.court().board().readyBy())
                .map(this::unready)
                .orElseGet(() -> when(moment.isMatch() && IdleServes.appliesTo(moment.court()), idle()));
    }

    private Piece unready(CourtTime limit) {
        List<PlayerSnapshot> slow = moment.onCourt().stream()
                .filter(player -> !player.bot() && !player.wishes().ready())
                .toList();
        String who = slow.stream()
                .sorted(Comparator.comparing(player -> !isMe(player)))
                .map(this::nameOf)
                .collect(Collectors.joining(" and "));
        String goes = slow.size() == 1 && !isMe(slow.get(0)) ? " goes" : " go";
        String fate = moment.court().board().line().isEmpty() ? " will sit out" : goes + " to the end of the line";
        return when(!slow.isEmpty(), warning(secondsTo(limit), who + fate + " unless ready"));
    }

    private Piece idle() {
        for (PlayerSnapshot player : moment.onCourt()) {
            int count = serves.of(player.id());
            CourtTime due =
                    IdleServes.playedForThemAt(moment.court(), player.id()).orElse(null);
            String whom = isMe(player) ? "you" : player.name();
            if (due != null && !player.bot() && (count > 0 || due.secondsSince(moment.now()) < QUIET_SECONDS)) {
                String last = count + 1 >= IdleServes.LIMIT ? ", then the end of the line" : "";
                return warning(
                        secondsTo(due),
                        "Serve " + Math.min(count + 1, IdleServes.LIMIT) + " of " + IdleServes.LIMIT
                                + " will be played for " + whom + last);
            } else if (count > 0) {
                return warning(
                        Math.min(count, IdleServes.LIMIT) + " of " + IdleServes.LIMIT,
                        "serves played for " + whom + ". A run or a swing keeps the seat");
            }
        }
        return Piece.NOTHING;
    }

    private String secondsTo(CourtTime limit) {
        return Math.max(0, (long) Math.ceil(limit.secondsSince(moment.now()))) + " s";
    }

    private String nameOf(PlayerSnapshot player) {
        return isMe(player) ? "You" : player.name();
    }

    private boolean isMe(PlayerSnapshot player) {
        return moment.court().isLocal(player.id());
    }

    private static Piece warning(String count, String words) {
        return pill(row(
                10,
                new Piece.Panel(GOLD, 5, 0, 0, new Piece.Cell(54, 24, Piece.MIDDLE, bold(count, 16, DARK))),
                text(words, 15, WHITE)));
    }
}
