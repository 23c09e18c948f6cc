package squash.view.hud.coach;

import java.util.Optional;
import java.util.stream.Stream;
import squash.sim.court.CourtTime;
import squash.sim.flight.Flight;
import squash.sim.game.LocalPlayer;
import squash.sim.shots.Flaw;
import squash.sim.shots.ShotFeel;
import squash.view.feed.Merit;
import squash.view.feed.Moment;

/** A local player's latest swing, and the flight that it gave. */
public record PlayedShot(ShotFeel feel, Flight flight) {
    private static final double WORD_SECONDS = 0.9;

    /** A key that comes up within this of the contact was late and not held, so the word waits. */
    private static final double HELD_SECONDS = 0.3;

    /** The word for the latest shot of the moment's own player, on one line; empty while none is up. */
    public static String wordOf(Moment moment) {
        return moment.court()
                .firstLocal()
                .flatMap(local -> of(local, moment))
                .flatMap(shot -> shot.wordAt(moment))
                .map(word -> word.note().isEmpty() ? word.word() : word.word() + ", " + word.note())
                .orElse("");
    }

    /** Empty for a swing that was only foreseen. */
    static Optional<PlayedShot> of(LocalPlayer local, Moment moment) {
        ShotFeel feel = local.feel();
        if (feel == null || feel.at().isAfter(moment.now())) {
            return Optional.empty();
        }
        return moment.court().balls().stream()
                .flatMap(ball -> Stream.ofNullable(ball.rally()))
                .map(rally -> rally.flightAt(feel.at()))
                .filter(flight -> flight.stroke().at().equals(feel.at())
                        && flight.stroke().by().equals(local.id()))
                .findFirst()
                .map(flight -> new PlayedShot(feel, flight));
    }

    /** Its word, while that is up. A nick has another, unless the ball was volleyed first. */
    Optional<ShotWord> wordAt(Moment moment) {
        CourtTime now = moment.now();
        boolean nicked = Merit.nickOf(flight)
                .map(nick -> now.secondsSince(nick.at()))
                .filter(age -> age >= 0 && age < 2 * WORD_SECONDS)
                .filter(age -> moment.court().balls().stream()
                        .anyMatch(ball -> ball.rally() != null
                                && ball.rally().mark() == flight.stroke().mark()))
                .isPresent();
        if (nicked) {
            return Optional.of(ShotWord.NICK);
        }
        boolean waits = feel.swing().release().isHeld() && feel.flaw() != Flaw.LATE;
        double age = now.secondsSince(feel.at()) - (waits ? HELD_SECONDS : 0);
        return age >= 0 && age < WORD_SECONDS ? Optional.of(ShotWord.of(feel, flight)) : Optional.empty();
    }
}
