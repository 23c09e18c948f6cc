package squash.view.hud.coach;

import static squash.view.hud.draw.Piece.centred;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;

import java.util.Locale;
import squash.sim.flight.Flight;
import squash.sim.player.Release;
import squash.sim.player.SwingContact;
import squash.sim.shots.Flaw;
import squash.sim.shots.ShotFeel;
import squash.view.feed.Merit;
import squash.view.hud.draw.Piece;

/**
 * What a player is told of one shot.
 *
 * @param note in small letters; empty if there is none
 */
record ShotWord(String word, Tone tone, String note) {
    static final ShotWord NICK = new ShotWord("Nick!", Tone.PRAISE, "");

    enum Tone {
        PRAISE,
        FINE,
        ADVICE
    }

    /** Good timing is praised whatever else was wrong, since that is what the player has just tried for. */
    static ShotWord of(ShotFeel feel, Flight flight) {
        SwingContact swing = feel.swing();
        Release release = swing.release();
        if (release.isHeld()) {
            return new ShotWord(
                    feel.flaw() == Flaw.LATE ? "Late" : "Held",
                    Tone.ADVICE,
                    feel.flaw() == Flaw.LATE ? "" : "let go sooner");
        }
        String timing = release.lateSeconds() < 0 ? "Early" : "Late";
        if (!release.isGood()) {
            return new ShotWord(timing, Tone.ADVICE, "");
        }
        Flaw flaw = feel.flaw();
        String feat = swing.flick() && flight.court().nickMetres() > 0 ? "Flick" : Merit.isTight(flight) ? "Tight" : "";
        if (release.isPerfect()) {
            return new ShotWord("Perfect", Tone.PRAISE, flaw == null ? lower(feat) : "but " + troubleOf(flaw));
        }
        String note = flaw == null ? "a touch " + lower(timing) : "but " + troubleOf(flaw);
        return feat.isEmpty() ? new ShotWord("Good", Tone.FINE, note) : new ShotWord(feat, Tone.PRAISE, note);
    }

    Piece piece() {
        int ink = tone == Tone.ADVICE ? WHITE : DARK;
        int fill =
                switch (tone) {
                    case PRAISE -> GOLD;
                    case FINE -> GREEN;
                    case ADVICE -> GLASS;
                };
        return centred(0, bold(word, tone == Tone.PRAISE ? 22 : 17, ink), when(!note.isEmpty(), bold(note, 12, ink)))
                .on(fill, 8, 10, 3);
    }

    private static String troubleOf(Flaw flaw) {
        return switch (flaw) {
            case HURRIED -> "a fast ball";
            case RASH -> "a risk from there";
            default -> lower(flaw.name());
        };
    }

    private static String lower(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
