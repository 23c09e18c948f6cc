package squash.launcher.gui.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import squash.launcher.gui.model.ChildCommand.Kind;
import squash.launcher.play.Practice;
import squash.net.protocol.CourtListing;
import squash.net.protocol.discovery.TournamentListing;
import squash.sim.practice.Drill;
import squash.sim.rules.Setup.RuleSet;
import squash.sim.text.Metres;
import squash.view.settings.Setting;

/**
 * Turns the user's choices into commands. An option is left out where it would say the default.
 *
 * @param network the launcher's own port and interfaces, as options to hand on
 * @param passphrase the launcher's own, or empty
 */
public record ChildCommands(Choices choices, List<String> network, String passphrase) {

    /** Joins any court that has room, or hosts one. */
    public ChildCommand play() {
        return person("Playing", "play", network);
    }

    /** It names every option, in case the settings cannot be saved. */
    public ChildCommand practise(Choices practice) {
        Optional<Drill> drill = practice.get(Choices.DRILL);
        var options = new ArrayList<>(drill.map(chosen -> List.of(chosen.label()))
                .orElse(List.of(
                        "--level=" + practice.get(Practice.LEVEL),
                        practice.get(Practice.DOUBLES) ? "--rules=doubles" : "--rules=match",
                        "--points=" + practice.get(Practice.POINTS),
                        "--games=" + practice.get(Practice.GAMES),
                        practice.get(Practice.INTERFERENCE) ? "--interference" : "--no-interference")));
        options.add("--bounce=" + Practice.BOUNCE.writer().apply(practice.get(Practice.BOUNCE)));
        return person(drill.map(Drill::title).orElse("Practice match"), "practise", options)
                .withPassphrase("");
    }

    /** One process, which hosts a court of this name and plays on it. */
    public ChildCommand host(String court) {
        var options = new ArrayList<>(List.of("--court=" + court));
        Choices.Game game = choices.get(Choices.HOST_GAME);
        if (game == Choices.Game.EVERYONE) {
            options.addAll(everyoneAtOnce());
        } else {
            options.add(game == Choices.Game.DOUBLES ? "--rules=doubles" : "--rules=match");
            options.add("--games=" + choices.get(Choices.HOST_LENGTH).gamesToWin());
        }
        options.addAll(network);
        return person("Hosting " + court, "play", options);
    }

    public ChildCommand join(CourtListing court, Courts courts) {
        return joiner(StartRole.PLAYER, "Playing on " + court.announce().name(), courts.options(court));
    }

    /** It waits until the court is there. */
    public ChildCommand join(String court) {
        return joiner(StartRole.PLAYER, "Playing on " + court, List.of("--court=" + court));
    }

    public ChildCommand watch(CourtListing court, Courts courts) {
        return joiner(StartRole.WATCHER, "Watching " + court.announce().name(), courts.options(court));
    }

    /** Its window is the board, with the button that starts the tournament. */
    public ChildCommand organise(String name) {
        var options = new ArrayList<>(List.of(
                "--name=" + name,
                "--format=" + choices.get(Choices.CUP_FORMAT).label(),
                "--points=" + choices.get(Choices.CUP_POINTS),
                "--games=" + choices.get(Choices.CUP_GAMES)));
        addUnlessDefault(options, "--players", Choices.CUP_PLACES);
        addUnlessDefault(options, "--bots", Choices.CUP_BOTS);
        addUnlessDefault(options, "--skill", Choices.CUP_SKILL);
        return new ChildCommand("Organising " + name, Kind.GAME, line("tournament", options, network), "");
    }

    public ChildCommand enter(TournamentListing tournament) {
        List<String> options = Stream.concat(Stream.of("--tournament=" + tournament.id()), network.stream())
                .toList();
        return person("Playing in " + tournament.name(), "play", options);
    }

    public ChildCommand board(TournamentListing tournament) {
        List<String> options = List.of("--tournament=" + tournament.id());
        return new ChildCommand("Board of " + tournament.name(), Kind.TOOL, line("board", options, network), "");
    }

    /** With statistics once a second, in place of a line for each packet. */
    public ChildCommand record(CourtListing court, Path file) {
        List<String> options = List.of("--court=" + court.court(), "--write=" + file, "--stats");
        return new ChildCommand(
                "Recording " + court.announce().name(), Kind.RECORDING, line("sniff", options, network), "");
    }

    public ChildCommand replay(Path file) {
        return new ChildCommand(
                "Replay of " + Recordings.titleOf(file),
                Kind.REPLAY,
                List.of("replay", file.toAbsolutePath().toString()),
                "");
    }

    public ChildCommand report(Path file) {
        return new ChildCommand(
                "Report of " + Recordings.titleOf(file),
                Kind.TOOL,
                List.of("report", file.toAbsolutePath().toString()),
                "");
    }

    public ChildCommand sniffer() {
        return new ChildCommand("Sniffer", Kind.TOOL, line("sniff", List.of("--gui"), network), passphrase);
    }

    public ChildCommand doctor(Optional<String> host) {
        return new ChildCommand(
                "Doctor", Kind.TOOL, line("doctor", host.stream().toList(), network), passphrase);
    }

    /** The chosen role, on the chosen court or else on the first that it finds. */
    public ChildCommand role(Courts courts) {
        StartRole role = choices.get(Choices.ROLE);
        if (role == StartRole.TERRAIN) {
            String court = courts.unused(choices.courtName());
            return new ChildCommand(
                    "Hosting " + court, Kind.GAME, line(role.command, terrain(court), network), passphrase);
        }
        String where = courts.chosen()
                .map(court -> " on " + court.announce().name())
                .or(() -> courts.address().map(address -> " at " + address))
                .orElse("");
        return joiner(role, role.label + where, courts.options());
    }

    private ChildCommand joiner(StartRole role, String title, List<String> way) {
        var options = new ArrayList<>(way);
        if (role == StartRole.PLAYER) {
            options.add("--name=" + choices.playerName());
        }
        if (role.hasColour()) {
            options.add("--colour=" + choices.get(role.colour()).label());
        }
        if (role.hasRacket()) {
            addRacket(options);
        }
        if (role == StartRole.BOT) {
            addUnlessDefault(options, "--skill", Choices.SKILL);
        }
        Kind kind = role.showsTheGame() ? Kind.GAME_IN_A_WINDOW : Kind.GAME;
        // An address may bring a port of its own.
        boolean hasPort = way.stream().anyMatch(arg -> !arg.startsWith("--") && arg.contains(":"));
        List<String> rest = network.stream()
                .filter(option -> !hasPort || !option.startsWith("--port="))
                .toList();
        return new ChildCommand(title, kind, line(role.command, options, rest), passphrase);
    }

    private List<String> everyoneAtOnce() {
        boolean cave = choices.get(Choices.PARTY_PLACE) == Choices.Place.CAVE;
        var options = new ArrayList<>(List.of(cave ? "--rules=cave" : "--rules=arcade", "--balls=3"));
        options.add("--round=" + choices.get(Choices.PARTY_SECONDS));
        addIfTicked(options, "--collide", Choices.PARTY_COLLIDE);
        if (choices.get(Choices.PARTY_SHARE_BOTS)) {
            // Bots that are asked for by number stay when people come, and so can be shared.
            options.addAll(List.of("--share-bots", "--bots=" + choices.get(Choices.PARTY_BOTS)));
        }
        addRacket(options);
        return options;
    }

    private List<String> terrain(String court) {
        var options = new ArrayList<String>();
        if (choices.get(Choices.RULES) == RuleSet.ARCADE) {
            options.add(choices.get(Choices.WALLS).toString());
            Stream.of(Choices.WIDTH, Choices.LENGTH, Choices.HEIGHT)
                    .forEach(side -> options.add(Metres.write(choices.get(side))));
        } else if (choices.get(Choices.RULES) == RuleSet.CAVE) {
            options.add("--rules=cave");
        } else {
            options.add("--rules=" + choices.get(Choices.RULES).label());
            addUnlessDefault(options, "--points", Choices.POINTS);
            addUnlessDefault(options, "--games", Choices.GAMES);
            addUnlessDefault(options, "--bounce", Choices.BOUNCE);
            addIfTicked(options, "--interference", Choices.INTERFERENCE);
        }
        if (choices.get(Choices.RULES) == RuleSet.ARCADE || choices.get(Choices.RULES) == RuleSet.CAVE) {
            addIfTicked(options, "--collide", Choices.COLLIDE);
            addIfTicked(options, "--round=" + choices.get(Choices.PARTY_SECONDS), Choices.ROUNDS);
        }
        addIfTicked(options, "--share-bots", Choices.SHARE_BOTS);
        options.add("--name=" + court);
        options.add("--balls=" + choices.get(Choices.BALLS));
        if (choices.get(Choices.BOTS) > 0) {
            options.add("--bots=" + choices.get(Choices.BOTS));
            addUnlessDefault(options, "--skill", Choices.SKILL);
        }
        return options;
    }

    private ChildCommand person(String title, String command, List<String> options) {
        List<String> person = List.of(
                "--name=" + choices.playerName(),
                "--colour=" + choices.get(Choices.COLOUR).label());
        return new ChildCommand(title, Kind.GAME_IN_A_WINDOW, line(command, person, options), passphrase);
    }

    private void addRacket(List<String> options) {
        addUnlessDefault(options, "--racket", Choices.RACKET_CM);
    }

    private void addIfTicked(List<String> options, String option, Setting<Boolean> setting) {
        if (choices.get(setting)) {
            options.add(option);
        }
    }

    private <T> void addUnlessDefault(List<String> options, String option, Setting<T> setting) {
        if (!choices.get(setting).equals(setting.fallback())) {
            options.add(option + "=" + setting.writer().apply(choices.get(setting)));
        }
    }

    private static List<String> line(String command, List<String> first, List<String> last) {
        return Stream.of(List.of(command), first, last).flatMap(List::stream).toList();
    }
}
