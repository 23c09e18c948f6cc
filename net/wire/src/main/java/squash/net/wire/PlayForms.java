package squash.net.wire;

import static squash.net.wire.BoardForms.IDS;
import static squash.net.wire.BoardForms.OPENING;
import static squash.net.wire.LobbyForms.MAX;
import static squash.net.wire.RecordForm.BIT;
import static squash.net.wire.RecordForm.record;
import static squash.net.wire.RecordForm.tagged;
import static squash.net.wire.WireForm.COUNT;
import static squash.net.wire.WireForm.FLAT;
import static squash.net.wire.WireForm.ID;
import static squash.net.wire.WireForm.INT;
import static squash.net.wire.WireForm.LONG;
import static squash.net.wire.WireForm.MILLI;
import static squash.net.wire.WireForm.NAME;
import static squash.net.wire.WireForm.NORMAL;
import static squash.net.wire.WireForm.REAL_FLAT;
import static squash.net.wire.WireForm.TIME;
import static squash.net.wire.WireForm.VECTOR;
import static squash.net.wire.WireForm.byId;
import static squash.net.wire.WireForm.choice;
import static squash.net.wire.WireForm.choiceOrNone;
import static squash.net.wire.WireForm.count;
import static squash.net.wire.WireForm.list;
import static squash.net.wire.WireForm.real;

import java.util.List;
import java.util.stream.Stream;
import squash.net.wire.crypto.Digest;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.BallReport.RallyHistory;
import squash.net.wire.message.ImpactReport;
import squash.net.wire.message.MeetingReport;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.court.LookTrait;
import squash.sim.court.Side;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.judge.DecidedMeetings;
import squash.sim.judge.Meeting;
import squash.sim.player.Appeal;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Move;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
import squash.sim.player.Strike;
import squash.sim.player.Wishes;
import squash.sim.rules.MatchResult;
import squash.sim.rules.Opening;

/** The bytes of what players, balls and walls report of play. */
public final class PlayForms {
    /** A ball that has all but stopped needs a huge gain to reach the front wall. */
    public static final WireForm<Double> GAIN = real(0, 1e12);

    public static final WireForm<Appeal> APPEAL =
            record(Appeal.class, INT, TIME, VECTOR, real(0, Appeal.MAX_LATE_SECONDS), byId(Appeal.MAX_SEEN, VECTOR));

    private static final Look ANY_LOOK = Look.of("");

    /** Three bits for each trait. A choice that this release lacks is shown as one that it has. */
    private static final WireForm<Look> LOOK = COUNT.as(PlayForms::packed, PlayForms::unpacked);

    private static final WireForm<Hit.Cause> CAUSE = choice(Hit.Cause.values());

    private static final WireForm<Hit> HIT = new WireForm<>(
            (out, hit) -> {
                out.put(CAUSE, hit.cause());
                if (hit.cause() != Hit.Cause.BODY) {
                    out.put(NORMAL, hit.normal());
                }
                if (hit.cause() == Hit.Cause.RACKET) {
                    out.put(GAIN, hit.gain());
                }
            },
            in -> switch (in.next(CAUSE)) {
                case RACKET -> Hit.ofRacket(in.next(NORMAL), in.next(GAIN));
                case BODY -> Hit.BODY;
                case BALL -> Hit.ofBall(in.next(NORMAL));
                case OPENING -> throw new IllegalArgumentException("stroke 0 is listed");
            });

    static final WireForm<PlayerReport> PLAYER = player(
            record(
                    Wishes.class,
                    List.of(BIT, BIT, BIT, BIT),
                    tagged(1, choice(ServiceBox.values()), null),
                    tagged(2, count(1, 2), 0),
                    tagged(3, APPEAL, null)),
            HIT.requiring(hit -> hit.cause() != Hit.Cause.BALL, "a player claims to be a ball"));

    static final WireForm<PlayerReport.Notice> NOTICE =
            record(PlayerReport.Notice.class, record(Digest.class, LONG, LONG));

    static final WireForm<BallReport> BALL = record(
            BallReport.class,
            List.of(ID, NAME, VECTOR, VECTOR, VECTOR, rallies(OPENING, HIT)),
            tagged(1, TIME, CourtTime.ZERO));

    static final WireForm<ImpactReport> IMPACT =
            record(ImpactReport.class, ID, INT, TIME, choice(Side.values()), VECTOR, VECTOR, real(0, 1));

    private static final WireForm<Meeting.Ball> MET = record(Meeting.Ball.class, ID, VECTOR, VECTOR);

    static final WireForm<MeetingReport> MEETINGS = record(
            MeetingReport.class,
            record(
                            DecidedMeetings.class,
                            TIME,
                            list(DecidedMeetings.MAX_MEETINGS, record(Meeting.class, TIME, NORMAL, ID, MET, MET)))
                    .requiring(PlayForms::isInOrder, "meetings are out of order"));

    private PlayForms() {}

    public static WireForm<PlayerReport> player(WireForm<Wishes> wishes, WireForm<Hit> hit) {
        WireForm<Move> move = record(Move.class, TIME, FLAT, FLAT, FLAT, MILLI)
                .requiring(run -> run.seconds() >= 0, "a move takes less than no time");
        WireForm<BodyLanguage> body = count(0, 605)
                .as(
                        told -> (int) Math.round(100 * told.breath()) * 6
                                + 2 * (told.side() + 1)
                                + (told.perfect() ? 1 : 0),
                        packed -> new BodyLanguage(
                                packed % 6 / 2 - 1, Math.floorDiv(packed, 6) / 100.0, packed % 2 == 1));
        WireForm<Strike> strike = record(Strike.class, ID, ID, INT, TIME, VECTOR, hit, REAL_FLAT);
        return record(
                PlayerReport.class,
                List.of(
                        NAME,
                        move,
                        choiceOrNone(Shot.values()),
                        wishes,
                        list(MAX, INT),
                        list(PlayerReport.MAX_STRIKES, strike)),
                tagged(1, LOOK, null),
                tagged(2, ID, Id.NOBODY),
                tagged(3, record(MatchResult.class, TIME, count(1, 2)), null),
                tagged(4, body, BodyLanguage.FRESH));
    }

    public static WireForm<List<RallyHistory>> rallies(WireForm<Opening> opening, WireForm<Hit> hit) {
        WireForm<List<Stroke>> strokes = list(
                        BallReport.MAX_STROKES, record(Stroke.class, COUNT, TIME, ID, VECTOR, hit, VECTOR))
                .requiring(all -> all.isEmpty() || all.get(0).number() > 0, "stroke 0 is listed")
                .requiring(PlayForms::areInARow, "strokes are out of order");
        return list(BallReport.MAX_RALLIES, record(RallyHistory.class, COUNT, opening, strokes, TIME, IDS));
    }

    @SuppressWarnings("EnumOrdinal") // The golden bytes pin the order.
    private static int packed(Look look) {
        return Stream.of(LookTrait.values())
                .mapToInt(trait -> trait.of(look) << (3 * trait.ordinal()))
                .sum();
    }

    @SuppressWarnings("EnumOrdinal")
    private static Look unpacked(int bits) {
        Look look = ANY_LOOK;
        for (LookTrait trait : LookTrait.values()) {
            look = trait.set(look, (bits >> (3 * trait.ordinal())) & 7);
        }
        return look;
    }

    private static boolean areInARow(List<Stroke> strokes) {
        for (int index = 1; index < strokes.size(); index++) {
            Stroke earlier = strokes.get(index - 1);
            if (strokes.get(index).number() != earlier.number() + 1
                    || !strokes.get(index).at().isAfter(earlier.at())) {
                return false;
            }
        }
        return true;
    }

    private static boolean isInOrder(DecidedMeetings decided) {
        List<CourtTime> times = Stream.concat(
                        decided.meetings().stream().map(Meeting::at), Stream.of(decided.clearedUntil()))
                .toList();
        return times.equals(times.stream().sorted().toList());
    }
}
