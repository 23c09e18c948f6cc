package squash.net.protocol.tournament;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Entry;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.rules.Majority;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Order;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** Which results to believe from another than this process's steward. One entrant cannot make up others' matches. */
final class Hearsay {
    private final TournamentKeys keys;
    private final Presence presence;

    /** The latest record from each entrant's voice. */
    private final Map<Id, Tournament> records = new LruMap<>(2 * TournamentSetup.MAX_PLAYERS);

    /** How often the organiser has been heard to want each fixture undone. */
    private final Map<Integer, Integer> undoings = new HashMap<>();

    Hearsay(TournamentKeys keys, Presence presence) {
        this.keys = keys;
        this.presence = presence;
    }

    /** Takes an order that the organiser's key has signed. */
    void hear(Entry.NumberedOrder given, Tournament known) {
        if (given.order() instanceof Order.Undo undo
                && given.number() != known.proceedings().orders()) {
            undoings.put(undo.fixture(), known.proceedings().replaysOf(undo.fixture()) + 1);
        }
    }

    /** Whether a steward's record takes back no result but on the organiser's own word. */
    boolean undoesOnlyAsOrdered(Tournament record, Fingerprint steward, Tournament known) {
        return keys.isOrganisers(steward)
                || record.proceedings().replays().entrySet().stream()
                        .allMatch(replays -> replays.getValue()
                                <= Math.max(
                                        known.proceedings().replaysOf(replays.getKey()),
                                        undoings.getOrDefault(replays.getKey(), 0)));
    }

    /**
     * The sender's own results, those that are known already, and those that most entrants hold. Half will do for one
     * that is agreed and whose players have gone, since the rest of its majority may have gone too.
     */
    TournamentReport believed(Arrival arrival, TournamentReport report, Tournament known, double time) {
        if (!keys.mayKeepTheRecord(arrival.signer()) || !known.hasTheDrawOf(report.tournament())) {
            return report.withResultsOf(none -> false);
        }
        List<Entrant> entrants = presence.expected(known, time);
        List<Id> expected = entrants.stream().map(Entrant::voice).toList();
        Predicate<Fixture> halfWillDo = fixture -> !report.tentative().contains(fixture.number())
                && entrants.stream().noneMatch(entrant -> fixture.has(entrant.name()));
        if (expected.contains(arrival.sender())) {
            records.put(arrival.sender(), report.tournament());
        }
        return report.withResultsOf(fixture -> holds(known, fixture)
                || keys.plays(fixture, arrival.signer())
                || (expected.size() > 1
                        && Majority.isHeard(
                                expected,
                                voice -> holds(records.getOrDefault(voice, known), fixture),
                                halfWillDo.test(fixture))));
    }

    private static boolean holds(Tournament record, Fixture decided) {
        Score score = record.results().get(decided.number());
        return score != null
                && record.proceedings().replaysOf(decided.number())
                        == decided.pairing().replays()
                && score.firstWins() == decided.winner().equals(decided.first());
    }
}
