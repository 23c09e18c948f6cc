package squash.net.wire;

import static squash.net.wire.CourtForms.SKILL;
import static squash.net.wire.LobbyForms.MAX;
import static squash.net.wire.RecordForm.BIT;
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
import static squash.net.wire.WireForm.require;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Entry;
import squash.net.wire.message.TournamentReport;
import squash.sim.bot.BotStyle;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.MatchSoFar;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** The bytes of a tournament's record, and of an entry. */
public final class TournamentForms {
    private static final int MAX_FIXTURES = TournamentSetup.MAX_PLAYERS * (TournamentSetup.MAX_PLAYERS - 1) / 2;

    // A result begins with one of these, since 120 of them must fit a datagram. The last has the games added.
    private static final int UNDECIDED = 0;
    private static final int WALKOVER_TO_FIRST = 1;
    private static final int WALKOVER_TO_SECOND = 2;
    private static final int PLAYED = 3;
    private static final int GAMES_BASE = Setup.MAX_GAMES + 1;
    private static final int LAST_KIND = PLAYED + GAMES_BASE * GAMES_BASE - 1;

    /** Both players' points share three bytes. */
    private static final int POINTS_BITS = 12;

    private static final WireForm<RosterPlayer.Kind> KIND = choice(RosterPlayer.Kind.values());
    private static final WireForm<Entrant> ENTRANT = record(Entrant.class, NAME, KIND, WHOLE_ID);

    /** The format, the ball, the handicap and the bots' style share a count. */
    private static final WireForm<TournamentSetup> TOURNAMENT_SETUP = new WireForm<>(
            (out, setup) -> out.put(TITLE, setup.name())
                    .put(
                            COUNT,
                            (setup.format() == TournamentSetup.Format.ROUND_ROBIN ? 1 : 0)
                                    | (setup.bounce() == Setup.Bounce.PRO ? 2 : 0)
                                    | (setup.handicap() ? 4 : 0)
                                    | List.of(BotStyle.values()).indexOf(setup.style()) << 3)
                    .put(COUNT, setup.players())
                    .put(COUNT, setup.points())
                    .put(COUNT, setup.games())
                    .put(SKILL, setup.skill())
                    .put(INT, setup.seed()),
            in -> {
                String name = in.next(TITLE);
                int bits = count(in, 0, 8 * BotStyle.values().length - 1);
                return new TournamentSetup(
                        name,
                        (bits & 1) == 0 ? TournamentSetup.Format.KNOCKOUT : TournamentSetup.Format.ROUND_ROBIN,
                        in.next(COUNT),
                        count(in, 1, Setup.MAX_POINTS),
                        count(in, 1, Setup.MAX_GAMES),
                        in.next(SKILL),
                        List.of(BotStyle.values()).get(bits >> 3),
                        in.next(INT),
                        (bits & 2) == 0 ? Setup.Bounce.LIVELY : Setup.Bounce.PRO,
                        (bits & 4) != 0);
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
            tagged(
                    4,
                    byId(TournamentSetup.MAX_PLAYERS / 2, record(MatchSoFar.class, GAMES, POINTS, POINTS)),
                    Map.of()));
    static final WireForm<Entry> ENTRY = record(
            Entry.class,
            List.of(NAME, KIND, ID, choice(Entry.Stage.values()), ID, GAMES),
            tagged(1, POINTS, 0),
            tagged(2, POINTS, 0),
            tagged(3, INT, 0),
            tagged(4, FLAG, false));

    private TournamentForms() {}

    private static void write(Out out, Tournament tournament) {
        int listed = tournament.results().keySet().stream()
                .mapToInt(number -> number + 1)
                .max()
                .orElse(0);
        out.put(COVER, TournamentReport.Cover.of(tournament));
        tournament.entrants().forEach(entrant -> out.put(ENTRANT, entrant));
        out.put(COUNT, listed);
        IntStream.range(0, listed)
                .forEach(number -> write(out, tournament.results().get(number)));
    }

    private static void write(Out out, @Nullable Score score) {
        if (score == null) {
            out.put(COUNT, UNDECIDED);
        } else if (score.walkover()) {
            out.put(COUNT, score.firstWins() ? WALKOVER_TO_FIRST : WALKOVER_TO_SECOND);
        } else {
            out.put(COUNT, PLAYED + GAMES_BASE * score.firstGames() + score.secondGames());
            int points = score.firstPoints() << POINTS_BITS | score.secondPoints();
            out.writeByte(points >> Short.SIZE);
            out.writeShort(points);
        }
    }

    private static Tournament tournament(In in) {
        TournamentReport.Cover cover = in.next(COVER);
        require(cover.entrants() <= cover.terms().places(), "a count is out of range");
        return checked(new Tournament(
                cover.terms(), in.next(cover.entrants(), ENTRANT), cover.started(), results(in, cover.terms())));
    }

    /** Refuses a record that cannot be. */
    public static Tournament checked(Tournament tournament) {
        require(
                tournament.results().values().stream().allMatch(score -> score.isFinalOn(tournament.terms())),
                "no match ends with those games");
        List<String> names = tournament.names();
        require(!names.contains("") && Set.copyOf(names).size() == names.size(), "a name is empty, or entered twice");
        require(!tournament.started() || names.size() >= TournamentSetup.MIN_PLAYERS, "too few have entered to start");
        require(Draw.of(tournament).decided().size() == tournament.results().size(), "a result is of no match");
        return tournament;
    }

    private static Map<Integer, Score> results(In in, TournamentSetup setup) {
        var results = new HashMap<Integer, Score>();
        int listed = count(in, 0, MAX_FIXTURES);
        for (int number = 0; number < listed; number++) {
            int kind = count(in, UNDECIDED, LAST_KIND);
            if (kind != UNDECIDED) {
                Score score = kind < PLAYED ? Score.walkoverTo(kind == WALKOVER_TO_FIRST, setup) : played(in, kind);

                results.put(number, score);
            }
        }
        return results;
    }

    private static Score played(In in, int kind) {
        int games = kind - PLAYED;
        int points = in.readByteUnsigned() << Short.SIZE | in.readShortUnsigned();
        return new Score(
                games / GAMES_BASE, games % GAMES_BASE, points >> POINTS_BITS, points & Score.MAX_POINTS, false);
    }
}
