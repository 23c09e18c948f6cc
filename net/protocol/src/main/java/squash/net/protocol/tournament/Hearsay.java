package squash.net.protocol.tournament;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import squash.net.protocol.Timing;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.TournamentForms;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Entry;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.rules.Majority;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Orders;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/**
 * What to believe of another process's record. Any entrant may become the steward, so its word alone carries out no
 * order, and decides no match of two others.
 */
final class Hearsay {
    private final ResultBook book;
    private final TournamentKeys keys;
    private final Presence presence;
    private final Quorum quorum;
    /** The latest record from each entrant's voice. */
    private final Map<Id, Tournament> records = new LruMap<>(2 * TournamentSetup.MAX_PLAYERS);

    /** And the latest entry, under whatever name, since this process may have missed a change of name. */
    private final Map<Id, Presence.Heard> entries = new LruMap<>(2 * TournamentSetup.MAX_PLAYERS);

    Hearsay(ResultBook book, TournamentKeys keys, Presence presence, Quorum quorum) {
        this.book = book;
        this.keys = keys;
        this.presence = presence;
        this.quorum = quorum;
    }

    void hear(Id sender, Fingerprint key, Entry entry, double time) {
        if (keys.isOf(sender, key)) {
            entries.put(sender, new Presence.Heard(sender, entry, time));
        }
    }

    /** Takes a report as its sender's word, and returns it with the results that can be believed. */
    TournamentReport believed(Arrival arrival, TournamentReport report, double time) {
        if (!keys.mayKeepTheRecord(arrival.signer()) || !book.known().hasTheDrawOf(report.tournament())) {
            return report.withResultsOf(none -> false);
        } else if (voicesExpected(time).contains(arrival.sender())) {
            records.put(arrival.sender(), report.tournament());
        }
        TournamentReport credible = report.withResultsOf(
                result -> holds(book.known(), result) || isCredible(result, report, arrival.signer(), time));
        return confirmed(credible, arrival.signer(), time);
    }

    /**
     * The report, whose results are only votes unless most of those concerned bear out that they are agreed. This
     * process may have missed who is out, so they are counted by either record.
     */
    TournamentReport confirmed(TournamentReport report, Fingerprint key, double time) {
        int mark = report.tournament().mark();
        return keys.isOrganisers(key)
                        || Stream.of(book.agreed(), report.agreed()).anyMatch(by -> quorum.bearsOut(mark, by, time))
                ? report
                : report.withNoMoreAgreedThan(book.agreed());
    }

    /**
     * Whether a steward's record is the last that this process went by, but for a steward's business, and for the order
     * that the organiser's key has signed. One who has missed an order or a result goes by those who vouch for the
     * record.
     */
    boolean mayGoBy(TournamentReport report, Fingerprint steward, double time) {
        Tournament theirs = report.tournament();
        if (keys.isOrganisers(steward) || theirs.equals(book.known())) {
            return true;
        }
        Tournament last = book.official().tournament();
        Optional<Tournament> ordered =
                presence.orderAwaitedBy(last, time).flatMap(new Orders(Draw.of(last), begun -> false)::ifPossible);
        Predicate<Fixture> isBelieved = result -> holds(book.known(), result)
                || isCredible(result, report, steward, time)
                || isAStewardsToTell(result, theirs, time);
        return Stream.concat(Stream.of(last), ordered.stream())
                        .anyMatch(own -> isAsOrdered(theirs, own, time)
                                && Draw.of(theirs).decided().stream()
                                        .allMatch(isBelieved.or(result -> holds(own, result))))
                || isVouchedFor(theirs, time);
    }

    /** Whether a rival's record stands though this process's ranks first, since the rival could never go by that. */
    boolean overrules(Tournament theirs, double time) {
        Tournament own = book.known();
        return (theirs.started() || !own.started())
                && !isAsOrdered(own, theirs, time)
                && isVouchedFor(theirs, time)
                && !isVouchedFor(own, time);
    }

    /** A steward starts it when it is full or has no organiser, and gives a place back to the key that had it. */
    private boolean isAsOrdered(Tournament next, Tournament last, double time) {
        if (!next.hasTheOrdersOf(last)) {
            return false;
        } else if (!last.started()) {
            return !next.started()
                    || next.entrants().size() >= next.terms().places()
                    || presence.fresh(time).noneMatch(entry -> entry.name().isEmpty());
        }
        return next.entrants().stream().allMatch(entrant -> last.tagged(entrant.tag()).stream()
                .allMatch(was -> was.kind() == entrant.kind()
                        && (was.is(Entrant.Flag.MOVABLE) || keys.staysWithItsKey(was.voice(), entrant.voice()))));
    }

    /** By the organiser's key, or by most of the entrants' processes. One process is no most, whomever it seats. */
    private boolean isVouchedFor(Tournament record, double time) {
        long digest = TournamentForms.digestOf(record);
        Set<Id> processes = Set.copyOf(voicesExpected(time));
        return presence.fresh(time).anyMatch(entry -> entry.name().isEmpty() && entry.digest() == digest)
                || (processes.size() > 1 && Majority.isHeard(processes, holdersOf(digest, time)::contains, false));
    }

    private List<Id> holdersOf(long digest, double time) {
        return entries.values().stream()
                .filter(heard -> heard.entry().digest() == digest && time - heard.at() < Timing.MEMBER_GONE)
                .map(Presence.Heard::voice)
                .toList();
    }

    /** A steward plays for the house bots, and passes on what a player has told it and still holds. */
    private boolean isAStewardsToTell(Fixture result, Tournament record, double time) {
        if (result.isWalkover()) {
            return isForfeited(result, time);
        }
        return result.players().stream().anyMatch(record.houseBots()::containsKey)
                || result.players().stream()
                        .flatMap(name -> record.entrant(name).stream())
                        .map(Entrant::voice)
                        .anyMatch(holdersOf(TournamentForms.digestOf(record), time)::contains);
    }

    /** From the organiser, from one who played it or whose opponent did not come, or from enough entrants. */
    private boolean isCredible(Fixture result, TournamentReport report, Fingerprint key, double time) {
        boolean isOwn = keys.plays(result, key);
        if (keys.isOrganisers(key) || (isOwn && (!result.isWalkover() || isForfeited(result, time)))) {
            return true;
        }
        List<Entrant> expected = presence.expected(book.known(), time);
        List<Id> voices = voicesExpected(time);
        Predicate<Id> hasIt = voice -> holds(records.getOrDefault(voice, book.known()), result);
        if (voices.size() > 1 && Majority.isHeard(voices, hasIt, false)) {
            return true;
        }
        // It may have been agreed by a majority of which only this holder is left. If the others are no majority
        // without the holder, and no player is left to ask, they must take its word or wait for ever.
        boolean lacksAPlayer = expected.stream()
                        .filter(entrant -> result.pairing().has(entrant.tag()))
                        .count()
                < 2;
        return (isOwn || lacksAPlayer)
                && voices.stream().anyMatch(voice -> hasIt.test(voice) && keys.isOf(voice, key))
                && quorum.hearsMost(report.agreed(), time)
                && !quorum.isHeard(heard -> !hasIt.test(heard.voice()), book.known(), time - Timing.MEMBER_GONE);
    }

    /** Whether this process knows of a reason for the walkover. */
    private boolean isForfeited(Fixture walkover, double time) {
        Fixture.Pairing pairing = walkover.pairing();
        return book.known()
                .tagged(walkover.winner().equals(walkover.first()) ? pairing.second() : pairing.first())
                .filter(loser -> loser.is(Entrant.Flag.WITHDRAWN) || presence.wasMissed(loser, time))
                .isPresent();
    }

    private List<Id> voicesExpected(double time) {
        return presence.expected(book.known(), time).stream()
                .map(Entrant::voice)
                .toList();
    }

    private static boolean holds(Tournament record, Fixture decided) {
        Score score = record.results().get(decided.number());
        return score != null
                && record.proceedings().replaysOf(decided.number())
                        == decided.pairing().replays()
                && score.firstWins() == decided.winner().equals(decided.first());
    }
}
