package squash.net.wire.message;

import squash.sim.court.Id;

/**
 * The start of an announcement, which no later version changes: enough for any release to list the court.
 *
 * @param rules as text, since they may be of a kind that the reader does not know
 * @param answers whose query this answers, or nobody
 */
public record CourtSummary(String name, String rules, int players, int balls, Id answers) {
    public static CourtSummary of(Announce.Cover court) {
        return new CourtSummary(
                court.name(), court.setup().rules().label(), court.players(), court.balls(), court.answers());
    }
}
