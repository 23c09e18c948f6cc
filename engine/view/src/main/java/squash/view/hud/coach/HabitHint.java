package squash.view.hud.coach;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.keysOf;
import static squash.view.hud.draw.Style.pill;
import static squash.view.hud.draw.Style.running;
import static squash.view.hud.draw.Style.text;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.game.LocalPlayer;
import squash.sim.player.Aim;
import squash.sim.player.Shot;
import squash.sim.player.SwingContact;
import squash.sim.shots.ShotFeel;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.settings.Action;

/** One hint for a newcomer whose shots are all alike: of the first thing that they have never tried. */
public final class HabitHint implements HudPart {
    static final int ALIKE_SHOTS = 10;
    private static final double SECONDS = 6;

    private final IntFunction<Optional<Bindings>> keysAtSeat;
    private final Map<Integer, Habit> habits = new HashMap<>();
    private Piece hint = Piece.NOTHING;
    private double secondsLeft;

    /** What there is to try, in the order in which it pays. */
    private enum Variation {
        TIMING,
        AIM,
        ANOTHER_SHOT
    }

    private record Manner(Shot shot, Aim aim, boolean held) {}

    private static final class Habit {
        final Set<Variation> untried = EnumSet.allOf(Variation.class);
        CourtTime countedAt = CourtTime.NEVER;

        @Nullable
        Manner manner;

        int alike;
        boolean told;

        void count(ShotFeel feel) {
            SwingContact swing = feel.swing();
            var latest = new Manner(swing.shot(), swing.aim(), swing.release().isHeld());
            alike = latest.equals(manner) ? alike + 1 : 1;
            manner = latest;
            countedAt = feel.at();
            untried.removeIf(variation -> switch (variation) {
                case TIMING -> swing.release().isGood();
                case AIM -> !swing.aim().equals(Aim.STRAIGHT);
                case ANOTHER_SHOT -> swing.shot() != Shot.DRIVE;
            });
        }
    }

    public HabitHint(IntFunction<Optional<Bindings>> keysAtSeat) {
        this.keysAtSeat = keysAtSeat;
    }

    /** In a match it waits for the rally's end, when there is time to read. */
    @Override
    public void update(Moment moment, double seconds) {
        secondsLeft -= seconds;
        for (LocalPlayer local : moment.court().locals()) {
            Habit habit = habits.computeIfAbsent(local.seat(), seat -> new Habit());
            ShotFeel feel = local.feel();
            if (!habit.told
                    && feel != null
                    && !feel.at().equals(habit.countedAt)
                    && PlayedShot.of(local, moment).isPresent()) {
                habit.count(feel);
            }
            if (!habit.told
                    && habit.alike >= ALIKE_SHOTS
                    && secondsLeft <= 0
                    && moment.served().isEmpty()) {
                habit.untried.stream()
                        .filter(variation -> variation != Variation.ANOTHER_SHOT || moment.hasPlaces())
                        .findFirst()
                        .flatMap(variation -> keysAtSeat.apply(local.seat()).map(keys -> advice(variation, keys)))
                        .ifPresent(advice -> {
                            String whose = moment.isShared() ? moment.nameOf(local.id()) : "Try this";
                            hint = pill(row(12, bold(whose, 16, GOLD), advice));
                            secondsLeft = SECONDS;
                            habit.told = true;
                        });
            }
        }
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        page.put(CardPlace.HINT, when(secondsLeft > 0, hint));
    }

    private static Piece advice(Variation variation, Bindings keys) {
        return switch (variation) {
            case TIMING ->
                row(
                        6,
                        say("Let go of"),
                        keysOf(keys, Action.DRIVE),
                        say("as the ring closes, for a harder, truer shot"));
            case AIM -> row(6, say("While you hold a shot, aim it with"), running(keys));
            case ANOTHER_SHOT -> row(6, say("When they are behind you, drop it short with"), keysOf(keys, Action.DROP));
        };
    }

    private static Piece say(String words) {
        return text(words, 16, WHITE);
    }
}
