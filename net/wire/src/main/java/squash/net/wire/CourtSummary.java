package squash.net.wire;

import java.util.List;
import squash.net.wire.message.Member;
import squash.sim.court.Id;
import squash.sim.rules.Setup;

/**
 * The start of an announcement, which no later version changes: enough for any release to list the court.
 *
 * @param rules as text, since they may be of a kind that the reader does not know
 * @param answers whose query this answers, or nobody
 */
public record CourtSummary(String name, String rules, int players, int balls, Id answers) {
    /** Between the rules and the players of a first version's announcement. */
    private static final int COUNTS_OF_A_SETUP = 7;

    private static final int COUNTS_OF_A_PLAYER = 4;

    public static CourtSummary read(In in, int version) {
        return version == 1
                ? pickOut(in)
                : new CourtSummary(in.name(), in.name(), in.count(), in.count(), new Id(in.mark()));
    }

    /** Version 1 has no summary, but the same facts lie among its fields. */
    private static CourtSummary pickOut(In in) {
        String name = in.name();
        in.count();
        String rules = in.choice(Setup.RuleSet.values()).label();
        in.times(COUNTS_OF_A_SETUP, in::count);
        int players = in.list(Member.MAX_OF_A_KIND, () -> List.of(in.name(), in.times(COUNTS_OF_A_PLAYER, in::count)))
                .size();
        return new CourtSummary(
                name, rules, players, in.list(Member.MAX_OF_A_KIND, in::count).size(), in.id());
    }

    void write(Out out) {
        out.name(name);
        out.name(rules);
        out.count(players);
        out.count(balls);
        out.mark(answers.value());
    }
}
