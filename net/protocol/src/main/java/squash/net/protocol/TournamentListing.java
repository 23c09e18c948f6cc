package squash.net.protocol;

import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.tournament.Tournament;

/** A tournament, as its steward last described it. */
public record TournamentListing(Id id, Tournament tournament, boolean locked) {
    public String name() {
        return tournament.terms().name();
    }

    /** Whether a user who typed this name or id means it. */
    public boolean answersTo(String typed) {
        return Names.isMeant(typed, id, name());
    }

    /** For a user whose passphrase, or lack of one, does not fit. {@code verb} is what they came to do. */
    public String whyBarred(boolean gavePassphrase, String verb) {
        return PassphraseAdvice.TOURNAMENT.whyBarred(name(), locked, gavePassphrase, verb);
    }
}
