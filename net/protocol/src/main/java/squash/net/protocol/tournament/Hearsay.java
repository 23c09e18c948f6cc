package squash.net.protocol.tournament;

import java.util.List;
import java.util.Map;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.rules.Majority;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** Which results to believe from another than this process's steward. One entrant cannot make up others' matches. */
final class Hearsay {
    private final TournamentKeys keys;
    private final Presence presence;

    /** The latest record from each entrant's voice. */
    private final Map<Id, Tournament> records = new LruMap<>(2 * TournamentSetup.MAX_PLAYERS);

    Hearsay(TournamentKeys keys, Presence presence) {
        this.keys = keys;
        this.presence = presence;
    }

    /**
     * The sender's own results, those that are known already, and those that most entrants hold.
     */
    TournamentReport believed(Arrival arrival, TournamentReport report, Tournament known, double time) {
        if (!keys.mayKeepTheRecord(arrival.signer()) || !known.hasTheDrawOf(report.tournament())) {
            return report.withResultsOf(none -> false);
        }
        List<Id> expected =
                presence.expected(known, time).stream().map(Entrant::voice).toList();
        if (expected.contains(arrival.sender())) {
            records.put(arrival.sender(), report.tournament());
        }
        return report.withResultsOf(fixture -> holds(known, fixture)
                || keys.plays(fixture, arrival.signer())
                || (expected.size() > 1
                        && Majority.isHeard(
                                expected, voice -> holds(records.getOrDefault(voice, known), fixture), false)));
    }

    private static boolean holds(Tournament record, Fixture decided) {
        Score score = record.results().get(decided.number());
        return score != null && score.firstWins() == decided.winner().equals(decided.first());
    }
}
