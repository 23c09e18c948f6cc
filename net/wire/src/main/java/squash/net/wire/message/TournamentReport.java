package squash.net.wire.message;

import squash.sim.court.Id;
import squash.sim.tournament.Tournament;

/**
 * A tournament's record: from its steward, or from a member who bears witness or has a result that the steward lacks.
 *
 * @param steward the sender that keeps the record
 * @param epoch how often it has changed hands
 * @param revision how often it has changed
 * @param followers the entrants' processes that go by this steward, by which rivals are ranked
 * @param silentMs since the sender last heard the steward
 */
public record TournamentReport(Tournament tournament, Id steward, int epoch, int revision, int followers, int silentMs)
        implements Message {
    public static final int MAX_SILENT_MS = 60_000;

    /** Whether it is from the same steward as that one, and no older. */
    public boolean continues(TournamentReport known) {
        return steward.equals(known.steward) && revision >= known.revision;
    }

    @Override
    public Type type() {
        return Type.TOURNAMENT;
    }
}
