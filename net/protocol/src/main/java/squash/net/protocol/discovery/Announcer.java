package squash.net.protocol.discovery;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import squash.net.protocol.Counter;
import squash.net.protocol.Plan;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.Departure;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.TokenBucket;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.net.wire.message.Query;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Seat;

/** A terrain's replica in the lobby: it announces the court, answers queries, and notices a busier court. */
public final class Announcer extends Role {
    /** A court that {@code play} hosts gives way while it is this young, however many have come. */
    private static final double YOUNG_SECONDS = 10;

    private static final int NOT_IN_LINE = Integer.MAX_VALUE;

    private final Plan.Wanted wanted;
    private final QueryReplies replies;
    private final TokenBucket ownQueries = new TokenBucket(3, 2);
    /** Trying the passphrase on another private court holds up this one's game for a moment. */
    private final TokenBucket tries = new TokenBucket(2, 0.1);

    private CourtTime announceAt = CourtTime.ZERO;
    private int announcedSize = -1;

    public Announcer(Context context, Plan.Wanted wanted) {
        super(context);
        this.wanted = wanted;
        replies = new QueryReplies(context);
    }

    /** Has the court give way, if the packet shows one that it should give way to. */
    public void hearFromTheLobby(Arrival heard, CourtState state, CourtTime now) {
        boolean isWorthATry = gate.isUntried(heard)
                && CourtBrowser.coverOf(heard)
                        .filter(other -> other.players() > 0 && mayYieldTo(heard.court(), other, state, now))
                        .isPresent()
                && tries.take(now);
        Arrival arrival =
                isWorthATry ? gate.tryThePassphrase(heard, now.seconds()).orElse(heard) : heard;
        Address from = arrival.from();
        if (from != null && arrival.message() instanceof Query query) {
            replies.answer(arrival, from, query.answerTo(), () -> announcement(state, arrival.sender()), now);
        } else if (arrival.trusted()
                && arrival.message() instanceof Announce other
                && yieldsTo(arrival.court(), other, state, now)) {
            // Only an answer shows that the other court is live, and hears this machine.
            if (other.answers().equals(voice.id())) {
                gate.count(Counter.COURT_YIELDED);
                channel.farewell(voice, arrival.court(), null, now);
                depart.accept(new Departure.Ended(arrival.court()));
            } else if (ownQueries.take(now)) {
                gate.query(voice);
            }
        }
    }

    public CourtTime act(CourtState state, CourtTime now) {
        if (!now.isBefore(announceAt) || announcedSize != state.roster().size()) {
            channel.say(voice, announcement(state, Id.NOBODY), now);
            announceAt = now.plus(Timing.ANNOUNCE_BEAT);
            announcedSize = state.roster().size();
            if (state.charter().yields()
                    && (now.seconds() < YOUNG_SECONDS || state.people() <= 1)
                    && ownQueries.take(now)) {
                gate.query(voice);
            }
        }
        return announceAt;
    }

    private boolean yieldsTo(Id court, Announce other, CourtState state, CourtTime now) {
        long people = state.people();
        return mayYieldTo(court, other.cover().orElseThrow(), state, now)
                && wanted.isPlayedOn(other)
                && (other.people() > people || (other.people() == people && court.compareTo(channel.court()) < 0));
    }

    private boolean mayYieldTo(Id court, Announce.Cover other, CourtState state, CourtTime now) {
        long players = state.roster().stream()
                .filter(member -> member.plays() && member.isGuest())
                .count();
        return state.charter().yields()
                && (now.seconds() < YOUNG_SECONDS || state.people() <= 1)
                && wanted.accepts(court, other.name())
                && !other.setup().tournament()
                && other.players() + players <= Member.MAX_OF_A_KIND;
    }

    /** Names travel in their owners' messages, so a member who came after an owner went would not know the seat. */
    public void nameTheKeptSeats(CourtState state, Id asker, Address to, CourtTime now) {
        channel.sendTo(voice, announcement(state, Member::isAway, replica::givenNameOf, asker), to, now);
    }

    private Announce announcement(CourtState state, Id answers) {
        return announcement(state, member -> !member.isAway(), replica::nameOf, answers);
    }

    private Announce announcement(
            CourtState state, Predicate<Member> listed, Function<Id, Optional<String>> names, Id answers) {
        var players = new ArrayList<Announce.Player>();
        var balls = new ArrayList<Colour>();
        List<Member> members = state.roster().stream()
                .filter(listed)
                .sorted(Comparator.comparingInt(member -> placeOf(member, state)))
                .toList();
        int waiting = 0;
        int resting = 0;
        for (Member member : members) {
            if (member.plays()) {
                int place = placeOf(member, state);
                waiting += place > 0 && place < NOT_IN_LINE ? 1 : 0;
                resting += place == NOT_IN_LINE ? 1 : 0;
                Seat seat = state.board().seatOf(member.id()).orElse(new Seat(member.id(), 0, 0, 0));
                String name = names.apply(member.id()).orElse("");
                players.add(new Announce.Player(
                        name,
                        member.colour(),
                        member.isBot(),
                        seat.points(),
                        seat.games(),
                        seat.side(),
                        seat.headStart()));
            } else {
                balls.add(member.colour());
            }
        }
        CourtConfig config = state.charter();
        var house = Announce.House.of(config.bots(), config.botsStandIn(), config.balls(), config.skill());
        return new Announce(
                config.name(), config.group(), config.setup(), players, balls, answers, waiting, resting, house);
    }

    /** 0 on court, and from 1 in the line. */
    private int placeOf(Member member, CourtState state) {
        if (!member.plays() || !replica.knowsTheCourt() || replica.rules().isOnCourt(state.board(), member.id())) {
            return 0;
        }
        int index = state.board().line().indexOf(member.id());
        return index < 0 ? NOT_IN_LINE : index + 1;
    }
}
