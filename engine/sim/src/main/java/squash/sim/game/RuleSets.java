package squash.sim.game;

import squash.sim.arcade.ArcadeRules;
import squash.sim.match.MatchRules;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;

/** Builds the rules that a setup names. */
public final class RuleSets {
    private RuleSets() {}

    public static Rules of(Setup setup) {
        return setup instanceof Setup.Match match ? new MatchRules(match) : new ArcadeRules((Setup.Arcade) setup);
    }
}
