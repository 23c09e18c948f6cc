package squash.net.wire;

import static squash.net.wire.LobbyForms.MAX;
import static squash.net.wire.WireForm.COUNT;
import static squash.net.wire.WireForm.ID;
import static squash.net.wire.WireForm.NAME;
import static squash.net.wire.WireForm.choice;
import static squash.net.wire.WireForm.list;
import static squash.net.wire.WireForm.readOnly;

import squash.net.wire.message.Announce;
import squash.sim.court.Id;
import squash.sim.rules.Setup;

/**
 * The start of an announcement, which no later version changes: enough for any release to list the court.
 *
 * @param rules as text, since they may be of a kind that the reader does not know
 * @param answers whose query this answers, or nobody
 */
public record CourtSummary(String name, String rules, int players, int balls, Id answers) {
    public static CourtSummary of(Announce.Cover court) {
        return new CourtSummary(
                court.name(), court.setup().rules().label(), court.players(), court.balls(), court.answers());
    }

    CourtSummary named(String other) {
        return new CourtSummary(other, rules, players, balls, answers);
    }

    /**
     * Version 1 has no summary, but the same facts lie among its fields. The rest of a setup is 7 counts, and of a
     * player 4.
     */
    static CourtSummary ofVersionOne(In in) {
        String name = in.next(NAME);
        in.next(COUNT);
        String rules = in.next(choice(Setup.RuleSet.values())).label();
        in.next(7, COUNT);
        int players = in.next(list(MAX, readOnly(player -> player.next(NAME) + player.next(4, COUNT))))
                .size();
        return new CourtSummary(name, rules, players, in.next(list(MAX, COUNT)).size(), in.next(ID));
    }
}
