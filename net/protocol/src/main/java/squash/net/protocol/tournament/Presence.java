package squash.net.protocol.tournament;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import squash.net.protocol.Timing;
import squash.net.wire.message.Entry;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Message;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Tournament;

/** Which processes of a tournament have been heard, and what their entries said. Every member keeps this. */
final class Presence {
    /** How long an entrant has to come back. */
    static final double GRACE_SECONDS = 60;

    private static final int MAX_HEARD = 128;

    /** Two beats may be lost before an entrant is looked for by broadcast. */
    private static final double MISSED_SECONDS = 2;

    private static final double SEARCH_EVERY_SECONDS = 30;

    private final Id self;
    private final Map<Key, Heard> entries = new LruMap<>(MAX_HEARD);
    private final Map<Id, Double> heardAt = new LruMap<>(MAX_HEARD);
    private final Map<Id, Double> leftAt = new LruMap<>(MAX_HEARD);
    private double organiserAt;

    private record Key(Id voice, String name) {}

    record Heard(Id voice, Entry entry, double at) {}

    Presence(Id self, double time) {
        this.self = self;
        organiserAt = time;
    }

    void hear(Id voice, Message message, double time) {
        heardAt.put(voice, time);
        if (message instanceof Entry entry && !hasLeft(voice)) {
            entries.put(new Key(voice, entry.name()), new Heard(voice, entry, time));
            organiserAt = entry.name().isEmpty() ? time : organiserAt;
        } else if (message instanceof Leave) {
            leftAt.put(voice, time);
            entries.keySet().removeIf(key -> key.voice().equals(voice));
        }
    }

    /** Someone who has not been heard yet counts from when they were first asked about. */
    double silentSeconds(Id voice, double time) {
        return voice.equals(self) ? 0 : time - heardAt.computeIfAbsent(voice, first -> time);
    }

    /** A house bot is wherever the steward is. */
    double silentSeconds(Entrant entrant, double time) {
        return entrant.isHouse() ? 0 : silentSeconds(entrant.voice(), time);
    }

    double organiserSilentSeconds(double time) {
        return time - organiserAt;
    }

    boolean hasLeft(Id voice) {
        return leftAt.containsKey(voice);
    }

    /** Gone for long enough that another process may take the name. */
    boolean isAway(Entrant entrant, double time) {
        return hasLeft(entrant.voice()) || silentSeconds(entrant, time) >= Timing.MEMBER_GONE;
    }

    /** What is left of the grace, rounded up. */
    int secondsToComeBack(Entrant entrant, double time) {
        return (int) Math.ceil(Math.max(0, GRACE_SECONDS - silentSeconds(entrant, time)));
    }

    /**
     * For how long this process has heard no entrant, if it plays no part and several fell silent together. Then it is
     * likelier to have slept, or been cut off, than they are to have gone.
     */
    double outOfTouchSeconds(Tournament tournament, double time) {
        List<Entrant> others = tournament.entrants().stream()
                .filter(entrant -> !entrant.isHouse())
                .toList();
        double silent = others.stream()
                .mapToDouble(entrant -> silentSeconds(entrant, time))
                .min()
                .orElse(0);
        long together = others.stream()
                .filter(entrant ->
                        !hasLeft(entrant.voice()) && silentSeconds(entrant, time) < silent + Timing.MEMBER_GONE)
                .count();
        return together > 1 && silent >= Timing.MEMBER_GONE ? silent : 0;
    }

    /** Those with a process of their own that may yet be heard, longest-serving first. */
    List<Entrant> expected(Tournament tournament, double time) {
        return tournament.entrants().stream()
                .filter(entrant -> !entrant.isHouse() && !hasLeft(entrant.voice()))
                .filter(entrant -> silentSeconds(entrant, time) < GRACE_SECONDS)
                .toList();
    }

    /** Whether an entrant is missing whom only multicast may have failed. After the grace it is so now and then. */
    boolean isSearchDue(Tournament tournament, double time) {
        return tournament.entrants().stream()
                .filter(entrant -> !hasLeft(entrant.voice()))
                .mapToDouble(entrant -> silentSeconds(entrant, time))
                .anyMatch(silent ->
                        silent < GRACE_SECONDS ? silent >= MISSED_SECONDS : silent % SEARCH_EVERY_SECONDS < 1);
    }

    Optional<Heard> latestOf(Entrant entrant) {
        return Optional.ofNullable(entries.get(new Key(entrant.voice(), entrant.name())));
    }

    Stream<Entry> fresh(double time) {
        return entries.values().stream()
                .filter(heard -> time - heard.at() < Timing.MEMBER_GONE)
                .map(Heard::entry);
    }

    /** Whether this entrant has said since then that it goes by that steward. */
    boolean follows(Entrant entrant, Id steward, double since) {
        return entrant.voice().equals(self)
                || latestOf(entrant)
                        .filter(heard ->
                                heard.at() >= since && heard.entry().steward().equals(steward))
                        .isPresent();
    }
}
