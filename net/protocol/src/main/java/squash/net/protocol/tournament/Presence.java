package squash.net.protocol.tournament;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import squash.net.protocol.Timing;
import squash.net.wire.message.Entry;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Message;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Order;
import squash.sim.tournament.Tournament;

/** Which processes of a tournament have been heard, and what their entries said. Every member keeps this. */
final class Presence {
    private static final int MAX_HEARD = 128;

    /** Two beats may be lost before an entrant is looked for by broadcast. */
    private static final double MISSED_SECONDS = 2;

    private static final double SEARCH_EVERY_SECONDS = 30;

    /** Well short of the minute that a walkover takes, since a member may have heard more than its steward. */
    private static final double LONG_SILENCE_SECONDS = Timing.SEAT_KEPT / 2;

    private final Id self;
    private final Map<Key, Heard> entries = new LruMap<>(MAX_HEARD);
    private final Map<Id, Double> heardAt = new LruMap<>(MAX_HEARD);
    private final Map<Id, Double> backAt = new LruMap<>(MAX_HEARD);

    /** When each was last heard again after a long silence. */
    private final Map<Id, Double> missedUntil = new LruMap<>(MAX_HEARD);
    /** With the mark of the record that each held as it left, if that was heard. */
    private final Map<Id, OptionalInt> goodbyes = new LruMap<>(MAX_HEARD);

    /** When entrants quit whose processes have stayed. */
    private final Map<Key, Double> leftAt = new LruMap<>(MAX_HEARD);

    private double organiserAt;
    private double anyoneAt;

    private record Key(Id voice, String name) {}

    record Heard(Id voice, Entry entry, double at) {}

    Presence(Id self, double time) {
        this.self = self;
        organiserAt = time;
        anyoneAt = time;
    }

    void hear(Id voice, Message message, double time) {
        Double before = heardAt.put(voice, time);
        if (before == null || time - before >= Timing.MEMBER_GONE) {
            backAt.put(voice, time);
        }
        if (before != null && time - before >= LONG_SILENCE_SECONDS) {
            missedUntil.put(voice, time);
        }
        anyoneAt = voice.equals(self) ? anyoneAt : time;
        if (message instanceof Entry entry && !hasLeft(voice)) {
            var key = new Key(voice, entry.name());
            entries.put(key, new Heard(voice, entry, time));
            if (entry.stage() == Entry.Stage.LEFT) {
                leftAt.putIfAbsent(key, time);
            } else {
                leftAt.remove(key);
            }
            organiserAt = entry.name().isEmpty() ? time : organiserAt;
        } else if (message instanceof Leave && !hasLeft(voice)) {
            goodbyes.put(
                    voice,
                    lately(time)
                            .filter(heard -> heard.voice().equals(voice))
                            .max(Comparator.comparingDouble(Heard::at))
                            .stream()
                            .mapToInt(heard -> heard.entry().mark())
                            .findFirst());
            entries.keySet().removeIf(key -> key.voice().equals(voice));
        }
    }

    /** Someone who has not been heard yet counts from when they were first asked about. */
    double silentSeconds(Id voice, double time) {
        return voice.equals(self) ? 0 : time - heardAt.computeIfAbsent(voice, first -> time);
    }

    /** A house bot is wherever the steward is. */
    double silentSeconds(Entrant entrant, double time) {
        Double left = leftAt.get(new Key(entrant.voice(), entrant.name()));
        return entrant.isHouse() ? 0 : left == null ? silentSeconds(entrant.voice(), time) : time - left;
    }

    /** For how long an entrant who is here has been heard without a break. */
    double presentSeconds(Entrant entrant, double time) {
        return entrant.isHouse() ? Double.POSITIVE_INFINITY : time - backAt.getOrDefault(entrant.voice(), 0.0);
    }

    double organiserSilentSeconds(double time) {
        return time - organiserAt;
    }

    double aloneSeconds(double time) {
        return time - anyoneAt;
    }

    boolean hasLeft(Id voice) {
        return goodbyes.containsKey(voice);
    }

    boolean hasLeft(Entrant entrant) {
        return hasLeft(entrant.voice()) || leftAt.containsKey(new Key(entrant.voice(), entrant.name()));
    }

    OptionalInt markAtGoodbye(Id voice) {
        return goodbyes.getOrDefault(voice, OptionalInt.empty());
    }

    /** Gone for long enough that another process may take the name. */
    boolean isAway(Entrant entrant, double time) {
        return entrant.isVacant() || hasLeft(entrant) || silentSeconds(entrant, time) >= Timing.MEMBER_GONE;
    }

    /** Whether, for all that this process has heard, the entrant may lately have been due to give a walkover. */
    boolean wasMissed(Entrant entrant, double time) {
        return !entrant.isHouse()
                && (latestOf(entrant).isEmpty()
                        || silentSeconds(entrant, time) >= LONG_SILENCE_SECONDS
                        || time - missedUntil.getOrDefault(entrant.voice(), Double.NEGATIVE_INFINITY)
                                < Timing.SEAT_KEPT);
    }

    /** What is left of the time that an entrant has, rounded up. No clock is shown for a place that is to be moved. */
    int secondsToComeBack(Entrant entrant, double time) {
        return entrant.is(Entrant.Flag.MOVABLE)
                ? 0
                : (int) Math.ceil(Math.max(0, Timing.SEAT_KEPT - silentSeconds(entrant, time)));
    }

    /** Those with a process of their own that may yet be heard, longest-serving first. */
    List<Entrant> expected(Tournament tournament, double time) {
        return tournament.entrants().stream()
                .filter(entrant -> !entrant.isHouse() && !entrant.isVacant() && !hasLeft(entrant))
                .filter(entrant -> silentSeconds(entrant, time) < Timing.SEAT_KEPT)
                .toList();
    }

    /** Whether an entrant is missing whom only multicast may have failed. After a minute it is so now and then. */
    boolean isSearchDue(Tournament tournament, double time) {
        return tournament.entrants().stream()
                .filter(entrant -> !hasLeft(entrant))
                .mapToDouble(entrant -> silentSeconds(entrant, time))
                .anyMatch(silent ->
                        silent < Timing.SEAT_KEPT ? silent >= MISSED_SECONDS : silent % SEARCH_EVERY_SECONDS < 1);
    }

    Optional<Heard> latestOf(Entrant entrant) {
        return latestOf(entrant.voice(), entrant.name());
    }

    /** An organiser has no name. */
    Optional<Heard> latestOf(Id voice, String name) {
        return Optional.ofNullable(entries.get(new Key(voice, name)));
    }

    Stream<Heard> lately(double time) {
        return entries.values().stream().filter(heard -> time - heard.at() < Timing.MEMBER_GONE);
    }

    Stream<Entry> fresh(double time) {
        return lately(time).map(Heard::entry);
    }

    /** The organiser's order that this record is to carry out next. */
    Optional<Order> orderAwaitedBy(Tournament tournament, double time) {
        return fresh(time)
                .flatMap(entry -> Stream.ofNullable(entry.order()))
                .filter(given -> given.number() == tournament.proceedings().nextOrder())
                .map(Entry.NumberedOrder::order)
                .findFirst();
    }

    /** How many entrants go by this process as their steward. */
    int followers(Tournament tournament, double time) {
        return (int) expected(tournament, time).stream()
                .filter(entrant -> follows(entrant, self, time - Timing.MEMBER_GONE))
                .count();
    }

    /** Of the heirs who come before this process: the entrants in the order of entering, and then an organiser. */
    DoubleStream silencesOfSeniors(Tournament tournament, Id steward, double time) {
        return expected(tournament, time).stream()
                .map(Entrant::voice)
                .takeWhile(voice -> !voice.equals(self))
                .filter(voice -> !voice.equals(steward))
                .mapToDouble(voice -> silentSeconds(voice, time));
    }

    private boolean follows(Entrant entrant, Id steward, double since) {
        return entrant.voice().equals(self)
                || latestOf(entrant)
                        .filter(heard ->
                                heard.at() >= since && heard.entry().steward().equals(steward))
                        .isPresent();
    }
}
