package squash.net.protocol.terrain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Counter;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.CourtView;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Address;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Join;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.player.Racket;
import squash.sim.rules.Board;
import squash.sim.rules.Start;

/** Who is on a court, in which colour, and which process runs them. */
public final class Roster {

    /** Long enough for everyone to hear that the ball went silent and did not quit. */
    private static final double BALL_LISTED_SECONDS = 2;

    /** An adopted ball stays this long after its rally, so that everyone hears how that ended. */
    private static final double AFTER_RALLY_SECONDS = 0.8;

    private final CourtConfig config;
    private final CourtView replica;
    private final PacketGate gate;
    private final RandomGenerator ids;
    private final List<Member> members;

    private final Map<Id, CourtTime> joiningSince = new LruMap<>(2 * Member.MAX_OF_A_KIND);
    private final Set<Id> timedOut = Collections.newSetFromMap(new LruMap<>(Member.MAX_OF_A_KIND));
    /** When each adopted ball was last seen in play. Its rally may have ended, by the court clock, long before. */
    private final Map<Id, CourtTime> neededAt = new LruMap<>(Member.MAX_OF_A_KIND);

    private final NameNumbers numbers;
    private boolean owesABall;

    /** The answer to a join. */
    sealed interface Admission {
        record Listed() implements Admission {}

        record Full() implements Admission {}

        /** The joiner may be one of these, restarted. It has to wait until they answer, or have left. */
        record Namesake(List<Id> voices) implements Admission {}
    }

    Roster(CourtState state, CourtView replica, PacketGate gate, RandomGenerator ids) {
        config = state.charter();
        members = new ArrayList<>(state.roster());
        this.replica = replica;
        this.gate = gate;
        this.ids = ids;
        numbers = new NameNumbers(replica);
    }

    /** The court as it is once this process, with those voices of its own, runs its terrain, and so its house too. */
    public static CourtState inherited(CourtView replica, Id terrain, Predicate<Id> isOwn, RandomGenerator ids) {
        CourtState old = replica.state();
        var members = new ArrayList<Member>();
        for (Member member : old.roster()) {
            if (member.isRunByTheTerrain() && member.runner().equals(Id.NOBODY)) {
                members.add(member.spokenForBy(Id.random(ids), member.standing(), null));
            } else if (member.isAway()) {
                members.add(member);
            } else if (member.isRunByTheTerrain() || isOwn.test(member.voice())) {
                members.add(member.spokenForBy(member.voice(), member.standing(), null));
            } else {
                Address address = member.address() == null ? replica.terrainAddress() : replica.addressOf(member);
                members.add(member.spokenForBy(member.voice(), member.standing(), address));
            }
        }
        return new CourtState(old.charter(), terrain, old.epoch() + 1, old.revision() + 1, 0, members, old.board());
    }

    List<Member> members() {
        return List.copyOf(members);
    }

    /** The latest who have been away. Any of them who is off the roster did not come back. */
    Set<Id> timedOut() {
        return timedOut;
    }

    boolean is(List<Member> others) {
        return members.equals(others);
    }

    List<Member> guests() {
        var guests = new ArrayList<>(members);
        guests.removeIf(member -> member.standing() != Member.Standing.GUEST);
        return guests;
    }

    @Nullable
    Member guestVoicedBy(Id voice) {
        for (Member member : members) {
            if (member.voice().equals(voice) && member.standing() == Member.Standing.GUEST) {
                return member;
            }
        }
        return null;
    }

    /**
     * A voice is bound to the key with which it joins. A seat goes back to the same name only under the same key; on a
     * tournament's court, under the one that its record has.
     */
    Admission admit(Id voice, Fingerprint key, Join join, @Nullable Address from, CourtTime now) {
        Admission admission = place(voice, key, join, from, now);
        if (admission instanceof Admission.Listed && guestVoicedBy(voice) != null) {
            replica.keys().vouch(voice, key);
        }
        return admission;
    }

    private Admission place(Id voice, Fingerprint key, Join join, @Nullable Address from, CourtTime now) {
        Predicate<Member> hasThatKey = member -> replica.keys().isOf(member.voice(), key);
        List<Member> namesakes = members.stream()
                .filter(member -> join.part().plays() && member.part() == join.part() && !member.isRunByTheTerrain())
                .filter(member -> config.setup().tournament() || hasThatKey.test(member))
                .filter(member -> replica.givenNameOf(member.id()).equals(Optional.of(join.name())))
                .toList();
        Optional<Member> known = members.stream()
                .filter(member -> member.voice().equals(voice)
                        || (member.id().equals(voice)
                                && !isTakenByANamesake(member)
                                && (!member.plays() || hasThatKey.test(member))))
                .findFirst();
        if (known.isPresent() && !known.get().isAway()) {
            return new Admission.Listed();
        }
        Optional<Member> seat =
                known.or(() -> namesakes.stream().filter(Member::isAway).findFirst());
        if (seat.isPresent()) {
            gate.count(Counter.SEAT_TAKEN_BACK);
            replace(seat.get(), voice, Member.Standing.GUEST, from);
            return new Admission.Listed();
        }
        if (config.setup().tournament()) {
            return admitToAFixture(voice, join, from, namesakes, hasThatKey);
        }
        CourtTime since = joiningSince.computeIfAbsent(voice, first -> now);
        List<Id> unheard = namesakes.stream()
                .map(Member::voice)
                .filter(other -> !replica.heardAt(other, now).isAfter(since))
                .toList();
        if (!unheard.isEmpty()) {
            return new Admission.Namesake(unheard);
        }
        makeRoomFor(join.part());
        return add(voice, join, Member.Standing.GUEST, from) ? new Admission.Listed() : new Admission.Full();
    }

    /** A tournament's court has two players and no line. Their seats are kept until the tournament gives a walkover. */
    private Admission admitToAFixture(
            Id voice, Join join, @Nullable Address from, List<Member> namesakes, Predicate<Member> hasThatKey) {
        List<Member> players =
                members.stream().filter(member -> member.part().plays()).toList();
        if (namesakes.isEmpty() && players.size() < 2 && join.part().plays()) {
            add(voice, join, Member.Standing.GUEST, from);
            return new Admission.Listed();
        }
        // An heir may never have heard the name of a player who went soon after it came, and the organiser may have
        // changed one. Only the match's own two get this far.
        boolean theOtherIsHere = players.stream().anyMatch(member -> !member.isAway() && !hasThatKey.test(member));
        Optional<Member> nameless = players.stream()
                .filter(member -> member.isAway() && member.part() == join.part() && namesakes.isEmpty())
                .filter(member -> replica.nameOf(member.id()).isEmpty() || hasThatKey.test(member) || theOtherIsHere)
                .findFirst();
        nameless.ifPresent(seat -> replace(seat, voice, Member.Standing.GUEST, from));
        return nameless.isPresent()
                ? new Admission.Listed()
                : new Admission.Namesake(namesakes.stream().map(Member::voice).toList());
    }

    void quit(Id voice, Board board) {
        Member guest = guestVoicedBy(voice);
        boolean mayComeBack = config.setup().tournament() && board.phase() != Board.Phase.OVER;
        if (guest != null && (mustFinishItsRally(guest, board) || mayComeBack)) {
            fellSilent(guest, board);
        } else if (guest != null) {
            members.remove(guest);
            timedOut.remove(guest.id());
            owesABall |= !guest.part().plays();
        }
    }

    /** Each runner speaks for the bot with a new voice, so that members can tell it from the one before. */
    void handOver(Member bot, Id runner) {
        members.set(members.indexOf(bot), bot.handedTo(runner, Id.random(ids)));
    }

    void moved(Member member, Address address) {
        replace(member, member.voice(), member.standing(), address);
    }

    /** A player's seat is kept. A ball that the game needs goes on in this process. */
    void fellSilent(Member member, Board board) {
        boolean needed = mustFinishItsRally(member, board)
                || (!member.part().plays()
                        && hasPlayers()
                        && (board.openingOf(member.id()).isPresent() || balls().count() == 1));
        if (needed) {
            gate.count(Counter.BALL_ADOPTED);
            replace(member, Id.random(ids), Member.Standing.ADOPTED, null);
        } else {
            replace(member, member.voice(), Member.Standing.AWAY, null);
        }
    }

    /** Forgets who has been away too long, and starts and stops what the terrain's own process runs. */
    void keepHouse(Board board, Predicate<Id> sitsOut, CourtTime now) {
        members.stream().filter(Member::isAway).forEach(member -> timedOut.add(member.id()));
        members.replaceAll(member -> member.isAway() && member.keptUntil().equals(CourtTime.ZERO)
                ? member.awayUntil(now.plus(member.plays() ? Timing.SEAT_KEPT : BALL_LISTED_SECONDS))
                : member);
        members.removeIf(
                member -> member.isAway() && !config.setup().tournament() && !now.isBefore(member.keptUntil()));
        List<Member> rivals = members.stream()
                .filter(member -> member.part().plays() && !member.isRunByTheTerrain())
                .toList();
        int bots = StandIns.wanted(config, rivals, board, sitsOut);
        members.removeAll(StandIns.spare(config, members, board, bots));
        fill(Part.BALL, config.balls());
        // A host who plays comes first, and so gets the colour that they asked for.
        fill(Part.BOT, config.yields() && rivals.isEmpty() ? 0 : bots);
        if (owesABall && hasPlayers() && balls().findAny().isEmpty()) {
            add(Id.random(ids), new Join(Part.BALL, "", null, Racket.REAL_CM), Member.Standing.ADOPTED, null);
        }
        owesABall = false;
        numbers.number(members);
        for (Member ball : balls().toList()) {
            if (ball.standing() == Member.Standing.ADOPTED && canBeSpared(ball, board, now)) {
                members.set(members.indexOf(ball), ball.awayUntil(now.plus(BALL_LISTED_SECONDS)));
            }
        }
    }

    /** Its first owner comes back as a newcomer. */
    private static boolean isTakenByANamesake(Member seat) {
        return seat.part().plays() && !seat.isAway();
    }

    /**
     * Someone who is here comes before the seat that has been kept longest, and a ball before one that was adopted,
     * unless that may be in a meeting.
     */
    private void makeRoomFor(Part part) {
        List<Member> ofItsKind = members.stream()
                .filter(member -> member.part().plays() == part.plays())
                .toList();
        if (ofItsKind.size() == Member.MAX_OF_A_KIND) {
            ofItsKind.stream()
                    .filter(Member::isAway)
                    .min(Comparator.comparing(
                            member -> member.keptUntil().equals(CourtTime.ZERO) ? CourtTime.NEVER : member.keptUntil()))
                    .or(() -> ofItsKind.stream()
                            .filter(member -> member.standing() == Member.Standing.ADOPTED
                                    && !config.setup().collide())
                            .findFirst())
                    .ifPresent(members::remove);
        }
    }

    /** A meeting must enter the histories of both its balls. */
    private boolean mustFinishItsRally(Member member, Board board) {
        return config.setup().collide() && board.openingOf(member.id()).isPresent();
    }

    static boolean isInARally(Member player, Board board) {
        return board.seatOf(player.id()).isPresent()
                && board.inPlay().stream().anyMatch(rally -> rally.opening().start() instanceof Start.Serve);
    }

    private boolean canBeSpared(Member ball, Board board, CourtTime now) {
        boolean inPlay = board.openingOf(ball.id())
                .filter(opening -> opening.start() instanceof Start.Serve
                        || (opening.rally() > 0 && !opening.at().isAfter(now)))
                .isPresent();
        if (inPlay) {
            neededAt.put(ball.id(), now);
        }
        boolean justCalled = Stream.concat(
                        Stream.ofNullable(neededAt.get(ball.id())),
                        board.calls().stream()
                                .filter(call -> call.ball().equals(ball.id()))
                                .map(call -> call.verdict().at()))
                .anyMatch(at -> now.secondsSince(at) < AFTER_RALLY_SECONDS);
        boolean anyoneLeft = members.stream().anyMatch(member -> member.part().plays());
        return !inPlay && !justCalled && (!anyoneLeft || balls().count() > 1);
    }

    private void fill(Part part, int wanted) {
        long running = members.stream()
                .filter(member -> member.part() == part && member.standing() == Member.Standing.HOUSE)
                .count();
        for (long count = running; count < wanted; count++) {
            add(Id.random(ids), new Join(part, "", null, Racket.REAL_CM), Member.Standing.HOUSE, null);
        }
    }

    private boolean add(Id voice, Join join, Member.Standing standing, @Nullable Address address) {
        Part part = join.part();
        Set<Colour> taken = members.stream()
                .filter(member -> member.part().plays() == part.plays())
                .map(Member::colour)
                .collect(Collectors.toSet());
        if (taken.size() == Member.MAX_OF_A_KIND) {
            return false;
        }
        Colour wanted = Objects.requireNonNullElse(join.colour(), part.plays() ? Colour.RED : Colour.YELLOW);
        Id id = members.stream().anyMatch(member -> member.id().equals(voice)) ? Id.random(ids) : voice;
        return members.add(new Member(
                id,
                voice,
                part,
                standing,
                wanted.orNextFree(taken),
                part.plays() ? join.racketCm() : Racket.REAL_CM,
                address,
                null,
                CourtTime.ZERO,
                0));
    }

    private void replace(Member member, Id voice, Member.Standing standing, @Nullable Address address) {
        members.set(members.indexOf(member), member.spokenForBy(voice, standing, address));
    }

    private boolean hasPlayers() {
        return members.stream().anyMatch(member -> member.part().plays() && !member.isAway());
    }

    private Stream<Member> balls() {
        return members.stream().filter(member -> !member.part().plays() && !member.isAway());
    }
}
