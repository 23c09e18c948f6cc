package squash.view;

import java.util.List;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.rules.Setup;

/** Figures to put on a match's card. */
public final class SampleStats {
    private SampleStats() {}

    /** Ann has beaten Bob 11-9, in a match that was seen only in part. */
    public static MatchStats match(Setup setup, Id ann, Id bob) {
        return new MatchStats(
                new Id(1),
                "court",
                (Setup.Match) setup,
                CourtTime.ofSeconds(20),
                List.of(player(ann, "Ann", 1), player(bob, "Bob", 2)),
                List.of(new MatchStats.Game(11, 9)),
                List.of(),
                20,
                14,
                1,
                0,
                false);
    }

    private static PlayerStats player(Id id, String name, int side) {
        var landing = new PlayerStats.Landing(new Vec3(1, 0, 7), true);
        return new PlayerStats(
                id, name, Colour.RED, false, 0, side, false, 11, 2 - side, 50, 6, 3, 25, 312, 41, List.of(landing));
    }
}
