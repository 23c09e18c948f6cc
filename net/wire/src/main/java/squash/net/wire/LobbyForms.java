package squash.net.wire;

import static squash.net.wire.RecordForm.BIT;
import static squash.net.wire.RecordForm.kind;
import static squash.net.wire.RecordForm.oneOf;
import static squash.net.wire.RecordForm.record;
import static squash.net.wire.RecordForm.tagged;
import static squash.net.wire.WireForm.COUNT;
import static squash.net.wire.WireForm.ID;
import static squash.net.wire.WireForm.INT;
import static squash.net.wire.WireForm.LONG;
import static squash.net.wire.WireForm.MILLI;
import static squash.net.wire.WireForm.NAME;
import static squash.net.wire.WireForm.TITLE;
import static squash.net.wire.WireForm.WHOLE_ID;
import static squash.net.wire.WireForm.choice;
import static squash.net.wire.WireForm.count;
import static squash.net.wire.WireForm.list;
import static squash.net.wire.WireForm.maybe;
import static squash.net.wire.WireForm.readOnly;
import static squash.net.wire.WireForm.require;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.net.wire.message.CourtSummary;
import squash.net.wire.message.Member;
import squash.net.wire.message.Query;
import squash.sim.cave.CaveId;
import squash.sim.court.Colour;
import squash.sim.court.Names;
import squash.sim.court.Size;
import squash.sim.rules.Round;
import squash.sim.rules.Setup;

/** The bytes of a query and of an announcement, which are all that a short-lived command has to load. */
public final class LobbyForms {
    public static final int MAX = Member.MAX_OF_A_KIND;
    public static final WireForm<Colour> COLOUR = choice(Colour.values());
    public static final WireForm<Integer> GROUP = count(0, Groups.COURTS - 1);
    public static final WireForm<Size> SIZE = record(Size.class, MILLI, MILLI, MILLI);
    public static final WireForm<CaveId> CAVE = record(CaveId.class, LONG, COUNT, INT);
    public static final WireForm<Setup.Box> BOX = record(Setup.Box.class, COUNT, SIZE);
    public static final WireForm<Setup.Bounce> BOUNCE = choice(Setup.Bounce.values());
    public static final WireForm<CourtSummary> SUMMARY = record(CourtSummary.class, NAME, NAME, COUNT, COUNT, WHOLE_ID);

    public static final WireForm<@Nullable Address> ADDRESS = address(count(0, 65_535));

    static final WireForm<Query> QUERY = record(Query.class, ADDRESS);

    private static final WireForm<OptionalInt> ROUND_SECONDS = count(0, Round.MAX_SECONDS)
            .requiring(seconds -> seconds == 0 || seconds >= Round.MIN_SECONDS, "a count is out of range")
            .as(round -> round.orElse(0), seconds -> seconds == 0 ? OptionalInt.empty() : OptionalInt.of(seconds));

    private static final WireForm<Setup.Arena> ARENA =
            oneOf(new RecordForm.Kind<>(Setup.Box.class, BOX), kind(Setup.Cavern.class, CAVE));

    static final WireForm<Setup> SETUP = oneOf(
            kind(Setup.Match.class, choice(Setup.Format.values()), COUNT, COUNT, BOUNCE, BIT, BIT, BIT),
            kind(Setup.Arcade.class, ARENA, BIT, ROUND_SECONDS, BIT));

    /** Earlier releases read a summary only if its name is short, so a long one follows it in full. */
    static final WireForm<Announce.Cover> COVER = new WireForm<>(
            (out, cover) -> {
                String cut = Names.tidy(cover.name());
                String rules = cover.setup().rules().label();
                out.put(SUMMARY, new CourtSummary(cut, rules, cover.players(), cover.balls(), cover.answers()))
                        .put(maybe(TITLE), cut.equals(cover.name()) ? null : cover.name())
                        .put(SETUP, cover.setup());
            },
            in -> {
                CourtSummary summary = in.next(SUMMARY);
                String name = Objects.requireNonNullElse(in.next(maybe(TITLE)), summary.name());
                require(Math.max(summary.players(), summary.balls()) <= MAX, "a count is out of range");
                return new Announce.Cover(name, in.next(SETUP), summary.players(), summary.balls(), summary.answers());
            });

    /** What an announcement has after its cover, but for the players and the balls that this counts. */
    public record Details(int group, int waiting, int resting, Announce.@Nullable House house) {}

    private static final WireForm<Details> DETAILS = record(
            Details.class,
            List.of(GROUP),
            tagged(1, COUNT, 0),
            tagged(2, COUNT, 0),
            tagged(3, record(Announce.House.class, count(0, MAX), count(0, MAX), COUNT), null));

    /** In a count that also has a number up to {@link #MAX} and a flag: head starts follow. */
    static final int HEAD_STARTS = 64;

    static final WireForm<Integer> PACKED = count(0, 2 * HEAD_STARTS - 1)
            .requiring(packed -> (packed % HEAD_STARTS) >> 1 <= MAX, "a count is out of range");

    /** Whether it is a bot shares a count with the side. */
    private static final WireForm<Announce.Player> PLAYER = new WireForm<>(
            (out, player) -> {
                int follows = player.headStart() > 0 ? HEAD_STARTS : 0;
                out.put(NAME, player.name())
                        .put(COLOUR, player.colour())
                        .put(COUNT, follows | player.side() << 1 | (player.bot() ? 1 : 0))
                        .put(COUNT, player.points())
                        .put(COUNT, player.games());
                if (follows != 0) {
                    out.put(COUNT, player.headStart());
                }
            },
            in -> {
                String name = in.next(NAME);
                Colour colour = in.next(COLOUR);
                int packed = in.next(PACKED);
                return new Announce.Player(
                        name,
                        colour,
                        (packed & 1) != 0,
                        in.next(COUNT),
                        in.next(COUNT),
                        (packed % HEAD_STARTS) >> 1,
                        packed < HEAD_STARTS ? 0 : count(in, 1, Setup.MAX_POINTS));
            });

    static final WireForm<Announce> ANNOUNCE = new WireForm<>(
            (out, court) -> {
                out.put(COVER, court.cover().orElseThrow());
                court.players().forEach(player -> out.put(PLAYER, player));
                court.balls().forEach(ball -> out.put(COLOUR, ball));
                out.put(DETAILS, new Details(court.group(), court.waiting(), court.resting(), court.house()));
            },
            in -> {
                Announce.Cover cover = in.next(COVER);
                List<Announce.Player> players = in.next(cover.players(), PLAYER);
                List<Colour> balls = in.next(cover.balls(), COLOUR);
                Details rest = in.next(DETAILS);
                return new Announce(
                        cover.name(),
                        rest.group(),
                        cover.setup(),
                        players,
                        balls,
                        cover.answers(),
                        rest.waiting(),
                        rest.resting(),
                        rest.house());
            });

    private LobbyForms() {}

    /**
     * Version 1 has no summary, but the same facts lie among its fields. The rest of a setup is 7 counts, and of a
     * player 4.
     */
    static CourtSummary summaryOfVersionOne(In in) {
        String name = in.next(NAME);
        in.next(COUNT);
        String rules = in.next(choice(Setup.RuleSet.values())).label();
        in.next(7, COUNT);
        int players = in.next(list(MAX, readOnly(player -> player.next(NAME) + player.next(4, COUNT))))
                .size();
        return new CourtSummary(name, rules, players, in.next(list(MAX, COUNT)).size(), in.next(ID));
    }

    /** A port of 0 stands for none. */
    static WireForm<@Nullable Address> address(WireForm<Integer> ports) {
        return new WireForm<>(
                (out, address) -> {
                    out.put(ports, address == null ? 0 : address.port());
                    if (address != null) {
                        out.put(INT, address.ip());
                    }
                },
                in -> {
                    int port = in.next(ports);
                    return port == 0 ? null : new Address(in.next(INT), port);
                });
    }
}
