package squash.sim.game;

import squash.sim.arcade.Arcade;
import squash.sim.match.Doubles;
import squash.sim.match.Match;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;

/** Builds the rules that a setup names. */
public final class RuleSets {
    private RuleSets() {}

    public static Rules of(Setup setup) {
        return switch (setup.rules()) {
            case ARCADE, CAVE -> new Arcade(setup);
            case MATCH -> new Match(setup);
            case DOUBLES -> new Match(setup, new Doubles());
        };
    }
}
