package squash.view.hud.game;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.pill;
import static squash.view.hud.draw.Style.text;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import squash.sim.court.CourtTime;
import squash.sim.game.IdleServes;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Words;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;

/** The count that everyone sees while somebody is about to lose their seat. */
final class SeatWarning implements HudPart {
    /** A serve is counted down once its server has let this many seconds of their ten go by. */
    private static final double QUIET_SECONDS = 5;

    private final IdleServes serves = new IdleServes();

    @Override
    public void update(Moment moment, double seconds) {
        serves.see(moment.court());
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        CourtTime limit = moment.board().readyBy();
        page.put(
                CardPlace.WARNING,
                limit != null ? unready(moment, limit) : when(IdleServes.appliesTo(moment.court()), idle(moment)));
    }

    private static Piece unready(Moment moment, CourtTime limit) {
        Predicate<PlayerSnapshot> isMe = player -> moment.court().isLocal(player.id());
        List<PlayerSnapshot> slow = moment.unready();
        String who = Words.list(slow.stream()
                .sorted(Comparator.comparing(isMe.negate()::test))
                .map(player -> isMe.test(player) ? "You" : player.name())
                .toList());
        String goes = slow.size() == 1 && !isMe.test(slow.get(0)) ? " goes" : " go";
        String fate = moment.board().line().isEmpty() ? " will sit out" : goes + " to the end of the line";
        return when(!slow.isEmpty(), warning(secondsTo(moment, limit), who + fate + " unless ready"));
    }

    private Piece idle(Moment moment) {
        for (PlayerSnapshot player : moment.onCourt()) {
            int count = serves.of(player.id());
            CourtTime due =
                    IdleServes.playedForThemAt(moment.court(), player.id()).orElse(null);
            String whom = moment.court().isLocal(player.id()) ? "you" : player.name();
            if (due != null && !player.bot() && (count > 0 || due.secondsSince(moment.now()) < QUIET_SECONDS)) {
                String last = count + 1 >= IdleServes.LIMIT ? ", then the end of the line" : "";
                return warning(
                        secondsTo(moment, due),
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

    private static String secondsTo(Moment moment, CourtTime limit) {
        return Math.max(0, (long) Math.ceil(limit.secondsSince(moment.now()))) + " s";
    }

    private static Piece warning(String count, String words) {
        return pill(row(10, bold(count, 16, DARK).middle(54, 24).on(GOLD, 5, 0, 0), text(words, 15, WHITE)));
    }
}
