package squash.net.protocol.tournament;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import squash.net.protocol.Timing;
import squash.net.wire.message.Entry;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.rules.Majority;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Tournament;

/** Who is concerned in a tournament, and whether a {@link Majority} of them has said a thing lately. */
final class Quorum {
    /** More than a tournament has results. */
    private static final int MAX_MARKS = 256;

    private final Presence presence;
    private final Set<Integer> marksHeld = Collections.newSetFromMap(new LruMap<>(MAX_MARKS));

    /** Whose half of two equal ones is the majority. */
    private Id organiser;

    Quorum(Presence presence, Id organiser) {
        this.presence = presence;
        this.organiser = organiser;
    }

    Id organiser() {
        return organiser;
    }

    void goBy(TournamentReport report) {
        organiser = report.organiser();
    }

    /** For a steward: an organiser that has gone is replaced by the process with which it has come back. */
    void followTheOrganiser(boolean hearsMost, double time) {
        if ((hearsMost && presence.silentSeconds(organiser, time) >= Timing.MEMBER_GONE) || hasGoneForGood(organiser)) {
            presence.lately(time)
                    .filter(heard -> heard.entry().name().isEmpty())
                    .findFirst()
                    .ifPresent(heard -> organiser = heard.voice());
        }
    }

    /** This process has held the record with that mark. */
    void held(int mark) {
        marksHeld.add(mark);
    }

    /** A goodbye counts only from one that knew no more than this process does. Else it may have seen the end. */
    private boolean hasGoneForGood(Id voice) {
        return presence.markAtGoodbye(voice).stream().anyMatch(marksHeld::contains);
    }

    /**
     * Whether most of those concerned have said this since then. One that is back may have forgotten what it said
     * in another half of the network, and so counts only if nobody at all is missing.
     */
    boolean says(Predicate<Entry> words, Tournament tournament, double since) {
        return isHeard(heard -> words.test(heard.entry()), tournament, since);
    }

    /** Likewise, whether most of them are these. */
    boolean isHeard(Predicate<Presence.Heard> these, Tournament tournament, double since) {
        List<Entrant> concerned = concerned(tournament);
        Predicate<Optional<Presence.Heard>> agrees = latest ->
                latest.filter(heard -> heard.at() >= since && these.test(heard)).isPresent();
        return Majority.isHeard(
                        concerned,
                        entrant -> agrees.test(presence.latestOf(entrant)
                                .filter(heard -> !heard.entry().isBack())),
                        agrees.test(presence.latestOf(organiser, "")))
                || (!concerned.isEmpty()
                        && concerned.stream().map(presence::latestOf).allMatch(agrees));
    }

    boolean hearsMost(Tournament tournament, double time) {
        return says(entry -> true, tournament, time - Timing.MEMBER_GONE);
    }

    /** Whether most are heard, and those who hold another record are too few to go on without this one's holders. */
    boolean bearsOut(int mark, Tournament tournament, double time) {
        return hearsMost(tournament, time)
                && !says(entry -> entry.mark() != mark, tournament, time - Timing.MEMBER_GONE);
    }

    boolean hearsAll(Tournament tournament, double time) {
        return concerned(tournament).stream().noneMatch(entrant -> presence.isAway(entrant, time));
    }

    /** Those who are still in. With only house bots left, those who played to the end stand in, or else any. */
    private List<Entrant> concerned(Tournament tournament) {
        Draw draw = Draw.of(tournament);
        List<Entrant> all = tournament.entrants().stream()
                .filter(entrant -> !entrant.isHouse() && !entrant.isVacant() && !hasGoneForGood(entrant.voice()))
                .toList();
        return Stream.<Predicate<String>>of(name -> draw.nextOf(name).isPresent(), name -> draw.lastOf(name)
                        .filter(last -> last.isWalkover() && !last.winner().equals(name))
                        .isEmpty())
                .map(counts -> all.stream()
                        .filter(entrant -> counts.test(entrant.name()))
                        .toList())
                .filter(some -> !some.isEmpty())
                .findFirst()
                .orElse(all);
    }
}
