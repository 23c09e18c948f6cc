package squash.view.hud.game;

import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.bold;

import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.sim.game.LocalPlayer;
import squash.sim.shots.ShotFeel;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;

/** The one word that says why the user's last shot was poor. */
public final class ShotWord implements HudPart {
    private static final double SECONDS = 1.6;

    private @Nullable ShotFeel played;
    private String whose = "";

    @Override
    public void draw(Moment moment, HudPage page) {
        LocalPlayer striker = moment.court().locals().stream()
                .filter(local -> local.feel() != null)
                .max(Comparator.comparing(
                        local -> Objects.requireNonNull(local.feel()).at()))
                .orElse(null);
        ShotFeel latest = striker == null ? null : striker.feel();
        if (moment.cut()) {
            played = null;
        }
        if (striker != null && latest != null && wasPlayed(latest, moment)) {
            played = latest;
            whose = moment.isShared() ? moment.nameOf(striker.id()) + ": " : "";
        }
        if (played != null && played.flaw() != null && moment.now().secondsSince(played.at()) <= SECONDS) {
            page.put(
                    CardPlace.SHOT_WORD,
                    bold(whose + played.flaw().name(), 20, DARK).on(GOLD, 8, 14, 5));
        }
    }

    private static boolean wasPlayed(ShotFeel shot, Moment moment) {
        return moment.court().balls().stream()
                .flatMap(ball -> Stream.ofNullable(ball.rally()))
                .flatMap(rally -> rally.flights().stream())
                .anyMatch(flight -> flight.stroke().at().equals(shot.at()));
    }
}
