package squash.launcher.seats;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import squash.launcher.console.Defaults;
import squash.launcher.console.Range;
import squash.launcher.console.Terminal;
import squash.launcher.console.TypedName;
import squash.launcher.system.Failure;
import squash.net.protocol.Plan;
import squash.sim.court.Look;
import squash.sim.game.Words;
import squash.view.feed.SeatControls;
import squash.view.settings.OwnLook;
import squash.view.settings.Settings;

/** The options of a command at whose window people play. */
public final class SeatOptions {
    @Option(
            names = "--local-players",
            paramLabel = "N",
            order = 14,
            description = "People at this screen, 1 to 4 (1). Repeat --name, --look and --hand for each.")
    private int count = 1;

    @Mixin
    private final LookOptions looks = new LookOptions();

    public int count() {
        return Range.LOCAL_PLAYERS.check(count);
    }

    /** In a tournament, where each name is an entrant, nobody need count them. */
    public void oneForEach(List<String> names) {
        Failure.refuseIf(
                names.size() > SeatControls.MOST,
                "at most " + SeatControls.MOST + " entrants can share a window, and --name is given " + names.size()
                        + " times.");
        count = Math.max(count(), names.size());
    }

    /**
     * One for each seat. The first is the user, who has the look of their settings.
     *
     * @param names as many as were given, for the first seats
     * @param player makes the user of a name
     */
    public List<Plan.Guest> people(List<String> names, Function<String, Plan.Guest> player, Terminal terminal) {
        requireAtMost(count(), "--name", names);
        looks.requireAtMost(count);
        Plan.Guest user = player.apply(TypedName.ofUser(names.isEmpty() ? null : names.get(0), terminal));
        var people = new ArrayList<>(List.of(looks.dress(0, user, keptLook(user.name(), terminal::note))));
        for (int seat = 1; seat < count; seat++) {
            String name =
                    TypedName.of(seat < names.size() ? names.get(seat) : null, Defaults.playerNameAt(seat), terminal);
            Failure.refuseIf(
                    people.stream().anyMatch(other -> other.name().equalsIgnoreCase(name)),
                    "two players here are called \"" + name
                            + "\", and their results would be mixed up. Give each a --name of their own.");
            people.add(looks.dress(seat, beside(user, name), Look.of(name)));
        }
        return people;
    }

    /** Someone else at the user's screen, with the same racket and the next free colour. */
    static Plan.Guest beside(Plan.Guest user, String name) {
        return new Plan.Guest(user.part(), name, null, user.racketCm(), user.skill(), user.updates());
    }

    /** Refuses an option that has been given more often than there are players for it. */
    public static void requireAtMost(int players, String option, List<?> given) {
        Failure.refuseIf(
                given.size() > players,
                option + " is given " + given.size() + " times, for " + Words.count(players, "player")
                        + ". Keep one for each, or see --local-players in `squash play --help`.");
    }

    /** The window tells of whatever else is wrong with the file. */
    private static Look keptLook(String name, Consumer<String> complaints) {
        var said = new ArrayList<String>();
        Settings settings = Settings.load(said::add);
        said.clear();
        Look look = OwnLook.of(name, settings);
        said.forEach(complaints);
        return look;
    }
}
