package squash.view.hud.cards;

import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.bold;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.sim.game.LocalPlayer;
import squash.sim.game.PoorShot;
import squash.view.feed.Moment;
import squash.view.hud.draw.Piece;

/** The one word that says why the user's last shot was poor. */
public final class ShotWord {
    private static final double SECONDS = 1.6;

    private @Nullable PoorShot played;

    public Piece of(Moment moment) {
        PoorShot latest = moment.court().firstLocal().map(LocalPlayer::poorShot).orElse(null);
        if (moment.cut()) {
            played = null;
        }
        if (latest != null && wasPlayed(latest, moment)) {
            played = latest;
        }
        return played == null || moment.now().secondsSince(played.at()) > SECONDS
                ? Piece.NOTHING
                : new Piece.Panel(GOLD, 8, 14, 5, bold(played.flaw().name(), 20, DARK));
    }

    private static boolean wasPlayed(PoorShot shot, Moment moment) {
        return moment.court().balls().stream()
                .flatMap(ball -> Stream.ofNullable(ball.rally()))
                .flatMap(rally -> rally.flights().stream())
                .anyMatch(flight -> flight.stroke().at().equals(shot.at()));
    }
}
