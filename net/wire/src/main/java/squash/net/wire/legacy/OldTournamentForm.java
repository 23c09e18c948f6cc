package squash.net.wire.legacy;

import static squash.net.wire.WireForm.COUNT;
import static squash.net.wire.WireForm.FLAG;
import static squash.net.wire.WireForm.ID;
import static squash.net.wire.WireForm.INT;
import static squash.net.wire.WireForm.NAME;
import static squash.net.wire.WireForm.WHOLE_ID;
import static squash.net.wire.WireForm.choice;
import static squash.net.wire.WireForm.count;
import static squash.net.wire.WireForm.list;
import static squash.net.wire.WireForm.readOnly;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import squash.net.wire.CourtForms;
import squash.net.wire.In;
import squash.net.wire.TournamentForms;
import squash.net.wire.WireForm;
import squash.net.wire.message.Entry;
import squash.net.wire.message.TournamentReport;
import squash.sim.bot.BotStyle;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** A tournament's record and an entry, in version 2. */
final class OldTournamentForm {
    private static final int MAX_FIXTURES = 120;
    private static final int MAX_POINTS = 16_383;

    // A result begins with one of these. The last has the games added.
    private static final int UNDECIDED = 0;
    private static final int WALKOVER_TO_FIRST = 1;
    private static final int PLAYED = 3;
    private static final int GAMES_BASE = 10;
    private static final int LAST_KIND = PLAYED + GAMES_BASE * GAMES_BASE - 1;

    private static final WireForm<RosterPlayer.Kind> KIND = choice(RosterPlayer.Kind.values());
    private static final WireForm<Entrant> ENTRANT =
            readOnly(in -> new Entrant(in.next(NAME), in.next(KIND), in.next(WHOLE_ID)));
    private static final WireForm<TournamentSetup> SETUP = readOnly(in -> new TournamentSetup(
            in.next(NAME),
            in.next(choice(TournamentSetup.Format.values())),
            in.next(COUNT),
            in.next(count(1, Setup.MAX_POINTS)),
            in.next(count(1, Setup.MAX_GAMES)),
            in.next(CourtForms.SKILL),
            BotStyle.ALL_ROUNDER,
            in.next(INT),
            Setup.Bounce.LIVELY,
            false,
            false));

    static final WireForm<TournamentReport> TOURNAMENT = readOnly(in -> new TournamentReport(
            tournament(in),
            in.next(ID),
            in.next(COUNT),
            in.next(COUNT),
            in.next(count(0, TournamentSetup.MAX_PLAYERS)),
            in.next(count(0, TournamentReport.MAX_SILENT_MS)),
            Id.NOBODY,
            Set.of(),
            false,
            Map.of(),
            List.of()));
    static final WireForm<Entry> ENTRY = readOnly(in -> new Entry(
            in.next(NAME),
            in.next(KIND),
            in.next(ID),
            in.next(choice(Entry.Stage.values())),
            in.next(ID),
            played(in, in.next(count(PLAYED, LAST_KIND))),
            0,
            0,
            0,
            false,
            false,
            null,
            0));

    private OldTournamentForm() {}

    private static Tournament tournament(In in) {
        TournamentSetup setup = in.next(SETUP);
        List<Entrant> entrants = in.next(list(setup.places(), ENTRANT));
        boolean started = in.next(FLAG);
        var results = new HashMap<Integer, Score>();
        int listed = in.next(count(0, MAX_FIXTURES));
        for (int number = 0; number < listed; number++) {
            int kind = in.next(count(UNDECIDED, LAST_KIND));
            if (kind != UNDECIDED) {
                results.put(
                        number, kind < PLAYED ? Score.walkoverTo(kind == WALKOVER_TO_FIRST, setup) : played(in, kind));
            }
        }
        return TournamentForms.checked(new Tournament(setup, entrants, started, results));
    }

    private static Score played(In in, int kind) {
        int games = kind - PLAYED;
        return new Score(
                games / GAMES_BASE,
                games % GAMES_BASE,
                in.next(count(0, MAX_POINTS)),
                in.next(count(0, MAX_POINTS)),
                false);
    }
}
