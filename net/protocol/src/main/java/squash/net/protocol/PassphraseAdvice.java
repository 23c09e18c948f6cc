package squash.net.protocol;

/** What a user can ask for, and be kept out of by a passphrase. */
public enum PassphraseAdvice {
    COURT("court", "host"),
    TOURNAMENT("tournament", "organiser");

    private final String noun;
    private final String keeper;

    PassphraseAdvice(String noun, String keeper) {
        this.noun = noun;
        this.keeper = keeper;
    }

    /** For a user whose passphrase, or lack of one, does not fit. {@code verb} is what they came to do. */
    public String whyBarred(String name, boolean locked, boolean gavePassphrase, String verb) {
        String title = "the " + noun + " \"" + name + "\"";
        if (!locked) {
            return title + " is open to all. Leave out the passphrase to " + verb + " it.";
        }
        return gavePassphrase
                ? "wrong passphrase for " + title + ". Ask its " + keeper + "."
                : title + " is private. Give its passphrase with --passphrase.";
    }
}
