package squash.launcher.gui.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import squash.launcher.gui.model.ChildCommand.Kind;
import squash.launcher.play.PracticeSettings;
import squash.launcher.results.TournamentFiles;
import squash.net.protocol.CourtListing;
import squash.net.protocol.TournamentListing;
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
        return person("Playing", "play").with(network);
    }

    /** It names every option, in case the settings cannot be saved. */
    public ChildCommand practise(Choices practice) {
        return practice.get(Choices.DRILL)
                .map(drill -> person(drill.title(), "practise").with(drill.label()))
                .orElseGet(() -> person("Practice match", "practise")
                        .with(others(practice))
                        .with(
                                "--level=" + practice.get(PracticeSettings.LEVEL),
                                "--style="
                                        + practice.get(PracticeSettings.STYLE).label(),
                                practice.get(PracticeSettings.DOUBLES) ? "--rules=doubles" : "--rules=match",
                                "--points=" + practice.get(PracticeSettings.POINTS),
                                "--games=" + practice.get(PracticeSettings.GAMES),
                                practice.get(PracticeSettings.INTERFERENCE) ? "--interference" : "--no-interference"))
                .with("--bounce=" + PracticeSettings.BOUNCE.writer().apply(practice.get(PracticeSettings.BOUNCE)));
    }

    public ChildCommand ladder() {
        return person("On the ladder", "practise").with("ladder");
    }

    /** One process, which hosts a court of this name and plays on it. */
    public ChildCommand host(String court) {
        ChildCommand play = person("Hosting " + court, "play")
                .with(others(choices))
                .with("--court=" + court)
                .with(when(choices.get(Choices.HOST_INVITE), "--invite"));
        ChildCommand game =
                switch (choices.get(Choices.HOST_GAME)) {
                    case SINGLES -> match(play.with("--rules=match"));
                    case DOUBLES -> match(play.with("--rules=doubles"));
                    case EVERYONE -> everyoneAtOnce(play);
                };
        return game.with(choices.hostsBots() ? unlessDefault("--skill", Choices.HOST_SKILL) : List.of())
                .with(network);
    }

    public ChildCommand join(CourtListing court, Courts courts) {
        return joiner(StartRole.PLAYER, "Playing on " + court.name(), courts.options(court));
    }

    /** It waits until the court is there. */
    public ChildCommand join(String court) {
        return joiner(StartRole.PLAYER, "Playing on " + court, List.of("--court=" + court));
    }

    public ChildCommand watch(CourtListing court, Courts courts) {
        return joiner(StartRole.WATCHER, "Watching " + court.name(), courts.options(court));
    }

    /** Its window is the board, with the button that starts the tournament. */
    public ChildCommand organise(String name) {
        return ChildCommand.of("Organising " + name, Kind.GAME, "tournament", "--name=" + name)
                .with(option("--format", Choices.CUP_FORMAT))
                .with(when(choices.get(Choices.HOST_INVITE), "--invite"))
                .with(option("--points", Choices.CUP_POINTS), option("--games", Choices.CUP_GAMES))
                .with(unlessDefault("--bounce", Choices.CUP_BOUNCE))
                .with(when(choices.get(Choices.CUP_HANDICAP) && choices.get(Choices.CUP_GAMES) > 1, "--handicap"))
                .with(when(choices.cupHasAPlate(), "--plate"))
                .with(unlessDefault("--players", Choices.CUP_PLACES))
                .with(unlessDefault("--bots", Choices.CUP_BOTS))
                .with(choices.get(Choices.CUP_BOTS) > 0 ? unlessDefault("--skill", Choices.CUP_SKILL) : List.of())
                .with(network);
    }

    public ChildCommand enter(TournamentListing cup) {
        return person("Playing in " + cup.name(), "play")
                .with("--tournament=" + cup.id())
                .with(network);
    }

    /** With everyone who is to take turns at this screen. */
    public ChildCommand enterSeveral(TournamentListing cup) {
        return enter(cup).with(others(choices));
    }

    public ChildCommand resume(Path file) {
        String title = "Organising " + TournamentFiles.titleOf(file);
        return ChildCommand.of(title, Kind.GAME, "tournament", "--resume=" + file.toAbsolutePath())
                .with(network);
    }

    public ChildCommand board(Path file) {
        return opening(file, "Board of " + TournamentFiles.titleOf(file), Kind.TOOL, "board");
    }

    public ChildCommand board(TournamentListing cup) {
        return ChildCommand.of("Board of " + cup.name(), Kind.TOOL, "board", "--tournament=" + cup.id())
                .with(network);
    }

    /** With statistics once a second, in place of a line for each packet. */
    public ChildCommand record(CourtListing court, Path file) {
        return ChildCommand.of("Recording " + court.name(), Kind.RECORDING, "sniff")
                .with("--court=" + court.court(), "--write=" + file, "--stats")
                .with(network);
    }

    public ChildCommand replay(Path file) {
        return opening(file, "Replay of " + Recordings.titleOf(file), Kind.REPLAY, "replay");
    }

    public ChildCommand report(Path file) {
        return opening(file, "Report of " + Recordings.titleOf(file), Kind.TOOL, "report");
    }

    public ChildCommand sniffer() {
        return new ChildCommand("Sniffer", Kind.TOOL, List.of("sniff", "--gui"), passphrase).with(network);
    }

    public ChildCommand doctor(Optional<String> host) {
        return new ChildCommand("Doctor", Kind.TOOL, List.of("doctor"), passphrase)
                .with(host.stream().toList())
                .with(network);
    }

    /** The chosen role, on the chosen court or else on the first that it finds. */
    public ChildCommand role(Courts courts, boolean isPrivate) {
        StartRole role = choices.get(Choices.ROLE);
        if (role == StartRole.TERRAIN) {
            return terrain(courts.unused(choices.courtName(isPrivate)));
        }
        String where = courts.chosen()
                .map(court -> " on " + court.name())
                .or(() -> courts.address().map(address -> " at " + address))
                .orElse("");
        return joiner(role, role.label + where, courts.options());
    }

    private ChildCommand joiner(StartRole role, String title, List<String> way) {
        // An address may bring a port of its own.
        boolean hasPort = way.stream().anyMatch(arg -> !arg.startsWith("--") && arg.contains(":"));
        return ChildCommand.of(title, role.showsTheGame() ? Kind.GAME_IN_A_WINDOW : Kind.GAME, role.command)
                .with(way)
                .with(when(role == StartRole.PLAYER, "--name=" + choices.playerName()))
                .with(when(
                        role.hasColour(),
                        "--colour=" + choices.get(role.colour()).label()))
                .with(role.hasRacket() ? unlessDefault("--racket", Choices.RACKET_CM) : List.of())
                .with(role == StartRole.BOT ? unlessDefault("--skill", Choices.SKILL) : List.of())
                .with(network.stream()
                        .filter(option -> !hasPort || !option.startsWith("--port="))
                        .toList());
    }

    private ChildCommand match(ChildCommand play) {
        return play.with("--games=" + choices.get(Choices.HOST_LENGTH).gamesToWin)
                .with(unlessDefault("--points", Choices.HOST_POINTS))
                .with(unlessDefault("--bounce", Choices.HOST_BOUNCE))
                .with(when(choices.get(Choices.HOST_HANDICAP), "--handicap"))
                .with(choices.hostsBots() ? unlessDefault("--style", Choices.HOST_STYLE) : List.of("--bots=0"));
    }

    private ChildCommand everyoneAtOnce(ChildCommand play) {
        return play.with(choices.get(Choices.PARTY_PLACE) == Choices.Place.CAVE ? "--rules=cave" : "--rules=arcade")
                .with("--balls=3", option("--round", Choices.PARTY_SECONDS))
                .with(when(choices.get(Choices.PARTY_COLLIDE), "--collide"))
                .with(when(choices.hostsBots() && choices.get(Choices.PARTY_SHARE_BOTS), "--share-bots"))
                .with(option("--bots", Choices.PARTY_BOTS))
                .with(unlessDefault("--racket", Choices.RACKET_CM));
    }

    private ChildCommand terrain(String court) {
        var terrain = ChildCommand.of("Hosting " + court, Kind.GAME, "terrain");
        ChildCommand ruled =
                switch (choices.get(Choices.RULES)) {
                    case ARCADE ->
                        withArcadeOptions(terrain.with(
                                text(Choices.WALLS), text(Choices.WIDTH), text(Choices.LENGTH), text(Choices.HEIGHT)));
                    case CAVE -> withArcadeOptions(terrain.with("--rules=cave"));
                    case MATCH, DOUBLES ->
                        terrain.with(option("--rules", Choices.RULES))
                                .with(unlessDefault("--points", Choices.POINTS))
                                .with(unlessDefault("--games", Choices.GAMES))
                                .with(unlessDefault("--bounce", Choices.BOUNCE))
                                .with(when(choices.get(Choices.INTERFERENCE), "--interference"))
                                .with(when(choices.get(Choices.HANDICAP), "--handicap"));
                };
        return ruled.with(when(choices.get(Choices.SHARE_BOTS), "--share-bots"))
                .with("--name=" + court, option("--balls", Choices.BALLS))
                .with(unlessDefault("--bots", Choices.BOTS))
                .with(choices.get(Choices.BOTS) > 0 ? unlessDefault("--skill", Choices.SKILL) : List.of())
                .with(network);
    }

    private ChildCommand withArcadeOptions(ChildCommand terrain) {
        return terrain.with(when(choices.get(Choices.COLLIDE), "--collide"))
                .with(when(choices.get(Choices.ROUNDS), option("--round", Choices.PARTY_SECONDS)));
    }

    private ChildCommand person(String title, String command) {
        return ChildCommand.of(title, Kind.GAME_IN_A_WINDOW, command, "--name=" + choices.playerName())
                .with("--colour=" + choices.get(Choices.COLOUR).label());
    }

    private static List<String> others(Choices chosen) {
        List<String> names = chosen.localNames();
        return names.size() == 1
                ? List.of()
                : Stream.concat(
                                Stream.of("--local-players=" + names.size()),
                                names.stream().skip(1).map(name -> "--name=" + name))
                        .toList();
    }

    private static ChildCommand opening(Path file, String title, Kind kind, String command) {
        return ChildCommand.of(title, kind, command, file.toAbsolutePath().toString());
    }

    private List<String> unlessDefault(String name, Setting<?> setting) {
        return when(!choices.get(setting).equals(setting.fallback()), option(name, setting));
    }

    private String option(String name, Setting<?> setting) {
        return name + "=" + text(setting);
    }

    private <T> String text(Setting<T> setting) {
        return setting.writer().apply(choices.get(setting));
    }

    private static List<String> when(boolean wanted, String... args) {
        return wanted ? List.of(args) : List.of();
    }
}
