package squash.net.protocol;

import java.util.Optional;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.tournament.Tournament;

/**
 * A tournament, as its steward last described it.
 *
 * @param tournament none of a private one whose passphrase is not known
 */
public record TournamentListing(Id id, TournamentReport.Cover cover, Optional<Tournament> tournament, boolean locked) {
    public String name() {
        return cover.name();
    }

    /** Whether a user who typed this name or id means it. */
    public boolean answersTo(String typed) {
        return Names.isMeant(typed, id, name());
    }

    /** Whether it may have had this name until it met a namesake. */
    public boolean wasCalled(String typed) {
        String first = name().replaceFirst(" [0-9]+$", "");
        return !first.equals(name()) && Names.tidyTitle(typed).regionMatches(true, 0, first, 0, first.length());
    }

    /** For a user whose passphrase, or lack of one, does not fit. {@code verb} is what they came to do. */
    public String whyBarred(boolean gavePassphrase, String verb) {
        return PassphraseAdvice.TOURNAMENT.whyBarred(name(), locked, gavePassphrase, verb);
    }
}
