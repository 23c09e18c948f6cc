package squash.net.wire;

import static squash.net.wire.CourtForms.SKILL;
import static squash.net.wire.LobbyForms.MAX;
import static squash.net.wire.RecordForm.BIT;
import static squash.net.wire.RecordForm.kind;
import static squash.net.wire.RecordForm.record;
import static squash.net.wire.RecordForm.tagged;
import static squash.net.wire.WireForm.COUNT;
import static squash.net.wire.WireForm.FLAG;
import static squash.net.wire.WireForm.ID;
import static squash.net.wire.WireForm.INT;
import static squash.net.wire.WireForm.NAME;
import static squash.net.wire.WireForm.TITLE;
import static squash.net.wire.WireForm.WHOLE_ID;
import static squash.net.wire.WireForm.byId;
import static squash.net.wire.WireForm.choice;
import static squash.net.wire.WireForm.count;
import static squash.net.wire.WireForm.list;
import static squash.net.wire.WireForm.require;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Entry;
import squash.net.wire.message.TournamentReport;
import squash.sim.bot.BotStyle;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.tournament.Absence;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Latecomers;
import squash.sim.tournament.MatchSoFar;
import squash.sim.tournament.Order;
import squash.sim.tournament.Proceedings;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** The bytes of a tournament's record, and of an entry. */
public final class TournamentForms {
    private static final int MAX_FIXTURES = TournamentSetup.MAX_PLAYERS * (TournamentSetup.MAX_PLAYERS - 1) / 2;

    // A result is one of these in three bytes, since 120 must fit a datagram. The last has the score added.
    private static final int UNDECIDED = 0;
    private static final int WALKOVER_TO_FIRST = 1;
    private static final int WALKOVER_TO_SECOND = 2;
    private static final int PLAYED = 3;
    private static final int GAMES_BASE = Setup.MAX_GAMES + 1;
    private static final int LAST_KIND = PLAYED + GAMES_BASE * GAMES_BASE - 1;

    private static final int POINTS_BASE = Score.MAX_POINTS + 1;

    /** In a match that has not ended, both players' points share three bytes. */
    private static final int POINTS_BITS = 12;

    private static final List<Entrant.Flag> FLAGS = List.of(Entrant.Flag.values());
    private static final WireForm<RosterPlayer.Kind> KIND = choice(RosterPlayer.Kind.values());
    private static final WireForm<Integer> FIXTURE = count(0, MAX_FIXTURES - 1);
    private static final WireForm<Integer> SEED = count(0, TournamentSetup.MAX_PLAYERS);

    /** The kind, the flags and whether a tag follows share a count. */
    private static final WireForm<Entrant> ENTRANT = new WireForm<>(TournamentForms::write, TournamentForms::entrant);

    private static final WireForm<Order> ORDER = RecordForm.oneOf(
            kind(Order.Begin.class),
            kind(Order.Pause.class, FLAG),
            kind(Order.Rename.class, NAME, NAME),
            kind(Order.Withdraw.class, NAME),
            kind(Order.Award.class, NAME, FIXTURE),
            kind(Order.Undo.class, NAME, FIXTURE),
            kind(Order.Relocate.class, NAME),
            kind(Order.Seed.class, NAME, SEED));

    private static final WireForm<Set<Integer>> CALLED = list(TournamentSetup.MAX_PLAYERS / 2, FIXTURE)
            .as(numbers -> numbers.stream().sorted().toList(), Set::copyOf);
    private static final WireForm<Proceedings> PROCEEDINGS = new WireForm<>(
            (out, proceedings) -> {
                writeReplays(out, proceedings);
                out.put(CALLED, proceedings.called())
                        .put(COUNT, proceedings.orders() << 1 | (proceedings.paused() ? 1 : 0));
            },
            in -> {
                Map<Integer, Integer> replays = replays(in);
                Set<Integer> called = in.next(CALLED);
                int packed = count(in, 0, 2 * Proceedings.ORDERS - 1);
                return new Proceedings(replays, called, (packed & 1) != 0, packed >> 1);
            });

    /** The format, the ball, the handicap, the plate and the bots' style share a count. */
    private static final WireForm<TournamentSetup> TOURNAMENT_SETUP = new WireForm<>(
            (out, setup) -> out.put(TITLE, setup.name())
                    .put(
                            COUNT,
                            (setup.format() == TournamentSetup.Format.ROUND_ROBIN ? 1 : 0)
                                    | (setup.bounce() == Setup.Bounce.PRO ? 2 : 0)
                                    | (setup.handicap() ? 4 : 0)
                                    | (setup.plate() ? 8 : 0)
                                    | List.of(BotStyle.values()).indexOf(setup.style()) << 4)
                    .put(COUNT, setup.players())
                    .put(COUNT, setup.points())
                    .put(COUNT, setup.games())
                    .put(SKILL, setup.skill())
                    .put(INT, setup.seed()),
            in -> {
                String name = in.next(TITLE);
                int bits = count(in, 0, 16 * BotStyle.values().length - 1);
                return new TournamentSetup(
                        name,
                        (bits & 1) == 0 ? TournamentSetup.Format.KNOCKOUT : TournamentSetup.Format.ROUND_ROBIN,
                        in.next(COUNT),
                        count(in, 1, Setup.MAX_POINTS),
                        count(in, 1, Setup.MAX_GAMES),
                        in.next(SKILL),
                        List.of(BotStyle.values()).get(bits >> 4),
                        in.next(INT),
                        (bits & 2) == 0 ? Setup.Bounce.LIVELY : Setup.Bounce.PRO,
                        (bits & 4) != 0,
                        (bits & 8) != 0);
            });

    private static final WireForm<Score> GAMES =
            new WireForm<>(TournamentForms::write, in -> played(in, count(in, PLAYED, LAST_KIND)));
    private static final WireForm<Integer> POINTS = count(0, Score.MAX_POINTS);

    /** A bit for each fixture, in bytes up to the end of the field. */
    private static final WireForm<Set<Integer>> NUMBERS = new WireForm<>(
            (out, numbers) -> {
                var bits = new BitSet();
                numbers.forEach(bits::set);
                out.writeBytes(bits.toByteArray());
            },
            in -> {
                require(in.limit() <= MAX_FIXTURES / Byte.SIZE, "a count is out of range");
                return BitSet.valueOf(in.readBytes(in.limit())).stream().boxed().collect(Collectors.toSet());
            });

    static final WireForm<TournamentReport.Cover> COVER =
            record(TournamentReport.Cover.class, TOURNAMENT_SETUP, count(0, MAX), BIT, BIT);
    static final WireForm<TournamentReport> TOURNAMENT = record(
            TournamentReport.class,
            List.of(
                    new WireForm<>(TournamentForms::write, TournamentForms::tournament),
                    ID,
                    COUNT,
                    COUNT,
                    count(0, TournamentSetup.MAX_PLAYERS),
                    count(0, TournamentReport.MAX_SILENT_MS)),
            tagged(1, WHOLE_ID, Id.NOBODY),
            tagged(2, NUMBERS, Set.of()),
            tagged(3, FLAG, false),
            tagged(4, byId(TournamentSetup.MAX_PLAYERS / 2, record(MatchSoFar.class, GAMES, POINTS, POINTS)), Map.of()),
            tagged(
                    5,
                    list(
                            TournamentSetup.MAX_PLAYERS,
                            record(
                                    Absence.class,
                                    count(0, TournamentSetup.MAX_PLAYERS - 1),
                                    choice(Absence.Reason.values()),
                                    count(0, Byte.MAX_VALUE))),
                    List.of()));
    static final WireForm<Entry> ENTRY = record(
            Entry.class,
            List.of(NAME, KIND, ID, choice(Entry.Stage.values()), ID, GAMES),
            tagged(1, POINTS, 0),
            tagged(2, POINTS, 0),
            tagged(3, INT, 0),
            tagged(4, FLAG, false),
            tagged(5, FLAG, false),
            tagged(6, record(Entry.NumberedOrder.class, count(0, Proceedings.ORDERS - 1), ORDER), null),
            tagged(7, WireForm.LONG, 0L));

    private TournamentForms() {}

    /** The start of the SHA-256 of its bytes. Unlike a mark, it covers everything, and no lie can be made to fit it. */
    public static long digestOf(Tournament tournament) {
        var out = new Out(Codec.MAX_BYTES);
        write(out, tournament);
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(out.toBytes()))
                    .getLong();
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java has SHA-256", impossible);
        }
    }

    private static void write(Out out, Tournament tournament) {
        int listed = tournament.results().keySet().stream()
                .mapToInt(number -> number + 1)
                .max()
                .orElse(0);
        out.put(COVER, TournamentReport.Cover.of(tournament));
        tournament.entrants().forEach(entrant -> out.put(ENTRANT, entrant));
        out.put(COUNT, listed);
        IntStream.range(0, listed)
                .forEach(number ->
                        writeThreeBytes(out, packed(tournament.results().get(number))));
        out.put(PROCEEDINGS, tournament.proceedings());
    }

    private static void write(Out out, Entrant entrant) {
        boolean renamed = entrant.tag() != Entrant.tagOf(entrant.name());
        int bits =
                List.of(RosterPlayer.Kind.values()).indexOf(entrant.kind()) << (FLAGS.size() + 1) | (renamed ? 1 : 0);
        for (Entrant.Flag flag : entrant.flags()) {
            bits |= 2 << FLAGS.indexOf(flag);
        }
        out.put(NAME, entrant.name())
                .put(COUNT, bits)
                .put(WHOLE_ID, entrant.voice())
                .put(SEED, entrant.seed());
        if (renamed) {
            out.put(INT, entrant.tag());
        }
    }

    private static Entrant entrant(In in) {
        String name = in.next(NAME);
        int bits = count(in, 0, (RosterPlayer.Kind.values().length << (FLAGS.size() + 1)) - 1);
        Id voice = in.next(WHOLE_ID);
        int seed = in.next(SEED);
        return new Entrant(
                name,
                List.of(RosterPlayer.Kind.values()).get(bits >> (FLAGS.size() + 1)),
                voice,
                (bits & 1) == 0 ? Entrant.tagOf(name) : in.next(INT),
                seed,
                FLAGS.stream()
                        .filter(flag -> (bits & (2 << FLAGS.indexOf(flag))) != 0)
                        .collect(Collectors.toSet()));
    }

    private static void write(Out out, Score score) {
        out.put(COUNT, PLAYED + GAMES_BASE * score.firstGames() + score.secondGames());
        writeThreeBytes(out, score.firstPoints() << POINTS_BITS | score.secondPoints());
    }

    /** For each fixture, a set bit for each time that its result has been undone, and then a clear one. */
    private static void writeReplays(Out out, Proceedings proceedings) {
        var bits = new BitSet();
        new TreeMap<>(proceedings.replays()).forEach((number, times) -> {
            int first = number + bits.cardinality();
            bits.set(first, first + times);
        });
        byte[] bytes = bits.toByteArray();
        out.put(COUNT, bytes.length).writeBytes(bytes);
    }

    private static Map<Integer, Integer> replays(In in) {
        int length = count(in, 0, (MAX_FIXTURES + Proceedings.MAX_UNDONE) / Byte.SIZE);
        int[] bits = BitSet.valueOf(in.readBytes(length)).stream().toArray();
        var replays = new HashMap<Integer, Integer>();
        for (int earlier = 0; earlier < bits.length; earlier++) {
            int number = bits[earlier] - earlier;
            require(earlier < Proceedings.MAX_UNDONE && number < MAX_FIXTURES, "a count is out of range");
            replays.merge(number, 1, Integer::sum);
        }
        return replays;
    }

    private static void writeThreeBytes(Out out, int value) {
        out.writeByte(value >> Short.SIZE);
        out.writeShort(value);
    }

    private static int threeBytes(In in) {
        return in.readByteUnsigned() << Short.SIZE | in.readShortUnsigned();
    }

    /** The winner's games follow from the terms. */
    private static int packed(@Nullable Score score) {
        if (score == null) {
            return UNDECIDED;
        } else if (score.walkover()) {
            return score.firstWins() ? WALKOVER_TO_FIRST : WALKOVER_TO_SECOND;
        }
        int games = 2 * Math.min(score.firstGames(), score.secondGames()) + (score.firstWins() ? 1 : 0);
        return PLAYED + (games * POINTS_BASE + score.firstPoints()) * POINTS_BASE + score.secondPoints();
    }

    private static Score unpacked(int packed, TournamentSetup setup) {
        if (packed < PLAYED) {
            return Score.walkoverTo(packed == WALKOVER_TO_FIRST, setup);
        }
        int points = (packed - PLAYED) % (POINTS_BASE * POINTS_BASE);
        int games = (packed - PLAYED) / (POINTS_BASE * POINTS_BASE);
        boolean firstWins = games % 2 == 1;
        return new Score(
                firstWins ? setup.games() : games / 2,
                firstWins ? games / 2 : setup.games(),
                points / POINTS_BASE,
                points % POINTS_BASE,
                false);
    }

    private static Tournament tournament(In in) {
        TournamentReport.Cover cover = in.next(COVER);
        require(
                cover.entrants()
                        <= (cover.started()
                                ? TournamentSetup.MAX_PLAYERS
                                : cover.terms().places()),
                "a count is out of range");
        return checked(new Tournament(
                cover.terms(),
                in.next(cover.entrants(), ENTRANT),
                cover.started(),
                results(in, cover.terms()),
                in.next(PROCEEDINGS)));
    }

    /** Refuses a record that cannot be. */
    public static Tournament checked(Tournament tournament) {
        require(
                tournament.results().values().stream().allMatch(score -> score.isFinalOn(tournament.terms())),
                "no match ends with those games");
        List<String> names = tournament.names();
        require(!names.contains("") && Set.copyOf(names).size() == names.size(), "a name is empty, or entered twice");
        require(
                tournament.entrants().stream().map(Entrant::tag).distinct().count() == names.size(),
                "an entrant is there twice");
        require(Latecomers.areInPlace(tournament), "a latecomer has no place");
        require(!tournament.started() || names.size() >= TournamentSetup.MIN_PLAYERS, "too few have entered to start");
        require(Draw.of(tournament).decided().size() == tournament.results().size(), "a result is of no match");
        return tournament;
    }

    private static Map<Integer, Score> results(In in, TournamentSetup setup) {
        var results = new HashMap<Integer, Score>();
        int listed = count(in, 0, MAX_FIXTURES);
        for (int number = 0; number < listed; number++) {
            int packed = threeBytes(in);
            if (packed != UNDECIDED) {
                results.put(number, unpacked(packed, setup));
            }
        }
        return results;
    }

    private static Score played(In in, int kind) {
        int games = kind - PLAYED;
        int points = threeBytes(in);
        int first = points >> POINTS_BITS;
        int second = points % (1 << POINTS_BITS);
        require(Math.max(first, second) <= Score.MAX_POINTS, "a count is out of range");
        return new Score(games / GAMES_BASE, games % GAMES_BASE, first, second, false);
    }
}
