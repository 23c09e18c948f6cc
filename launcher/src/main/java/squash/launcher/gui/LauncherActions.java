package squash.launcher.gui;

import java.awt.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.SwingTheme;
import squash.launcher.gui.forms.EntrantsDialog;
import squash.launcher.gui.forms.FilesDialog;
import squash.launcher.gui.forms.GameDialog;
import squash.launcher.gui.forms.ModalDialog;
import squash.launcher.gui.forms.PassphraseDialog;
import squash.launcher.gui.forms.PractiseDialog;
import squash.launcher.gui.forms.ResultsDialog;
import squash.launcher.gui.forms.TournamentDialog;
import squash.launcher.gui.forms.Widgets;
import squash.launcher.gui.model.ChildCommand;
import squash.launcher.gui.model.ChildCommands;
import squash.launcher.gui.model.ChildProcess;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.Courts;
import squash.launcher.gui.model.Keyring;
import squash.launcher.gui.model.LobbySearch;
import squash.launcher.gui.model.PlayDestination;
import squash.launcher.gui.model.Recordings;
import squash.launcher.gui.model.StartRole;
import squash.launcher.gui.model.Tournaments;
import squash.launcher.results.ResultsFile;
import squash.launcher.results.TournamentFiles;
import squash.net.protocol.CourtListing;
import squash.net.protocol.TournamentListing;
import squash.sim.court.Id;

/** What each button does: it asks whatever must be asked, and then starts a process. */
final class LauncherActions {
    /** A court that is off the list for less than this may only be changing hands, or out of reach. */
    private static final int GONE_MILLIS = 10_000;

    private final Window window;
    private final ChildCommands commands;
    private final Courts courts;
    private final Tournaments tournaments;
    private final Keyring keyring;
    private final LobbySearch search;
    private final ChildrenPanel started;
    private @Nullable GameDialog hostDialog;
    private @Nullable TournamentDialog tournamentDialog;
    private boolean unlocking;

    LauncherActions(Window window, ChildCommands commands, LobbySearch search, ChildrenPanel started) {
        this.window = window;
        this.search = search;

        this.started = started;
        this.commands = commands;
        courts = search.courts;
        tournaments = search.tournaments;
        keyring = search.keyring;
        courts.follow(() -> keyring.add(courts.passphrase()));
        courts.keepTo(commands.passphrase());
    }

    void play() {
        PlayDestination destination = courts.destination();
        if (destination instanceof PlayDestination.Listed listed) {
            join(listed.court());
        } else if (destination instanceof PlayDestination.Unanswered) {
            search.lookAtTheAddress();
        } else if (mayPlay()) {
            ChildCommand command =
                    destination instanceof PlayDestination.Own own ? commands.join(own.name()) : commands.play();
            start(command, courts.passphrase());
        }
    }

    void join(CourtListing court) {
        if (mayPlay()) {
            playOn(court, commands.join(court, courts));
        }
    }

    private void playOn(CourtListing court, ChildCommand command) {
        unlock(court, passphrase -> {
            courts.choose(court.court());
            courts.keepTo(passphrase);
            start(command, passphrase);
        });
    }

    void watch(CourtListing court) {
        ChildCommand command = commands.watch(court, courts);
        unlock(court, passphrase -> start(command, passphrase));
    }

    void host() {
        if (hostDialog == null) {
            hostDialog = new GameDialog(window, commands.choices());
        }
        if (mayPlay()) {
            hostDialog.askWith(courts.passphrase()).ifPresent(passphrase -> {
                String name = courts.unused(commands.choices().courtName(!passphrase.isEmpty()));
                open(name, commands.host(name).withPassphrase(passphrase));
            });
        }
    }

    void organise() {
        if (tournamentDialog == null) {
            tournamentDialog = new TournamentDialog(
                    window,
                    commands.choices(),
                    tournaments,
                    this::rejoin,
                    () -> SwingUtilities.invokeLater(this::openATournament));
        }
        tournamentDialog
                .askWith(courts.passphrase())
                .ifPresent(passphrase ->
                        organise(tournaments.unused(commands.choices().cupName()), passphrase));
    }

    private void organise(String name, String passphrase) {
        courts.keepTo(passphrase);
        tournaments.organise(name);
        start(commands.organise(name), passphrase).whenEnded(() -> tournaments.giveUpOn(name));
    }

    private void rejoin(TournamentListing tournament) {
        unlock(tournament, passphrase -> organise(tournament.name(), passphrase));
    }

    private void openATournament() {
        FilesDialog.of(window, TournamentFiles.usual())
                .opening("&Show", file -> started.start(commands.board(file)))
                .opening("&Resume", file -> start(commands.resume(file), courts.passphrase()))
                .askAt(null);
    }

    void enter(TournamentListing tournament) {
        enter(tournament, commands.enter(tournament));
    }

    void enterSeveral(TournamentListing tournament) {
        if (EntrantsDialog.ask(window, commands.choices())) {
            enter(tournament, commands.enterSeveral(tournament));
        }
    }

    private void enter(TournamentListing tournament, ChildCommand command) {
        if (mayPlay()) {
            unlock(tournament, passphrase -> {
                courts.keepTo(passphrase);
                start(command, passphrase);
            });
        }
    }

    void board(TournamentListing tournament) {
        unlock(tournament, passphrase -> start(commands.board(tournament), passphrase));
    }

    void practise(Runnable afterwards) {
        Choices practice = Choices.saved();
        if (PractiseDialog.ask(window, practice)) {
            started.start(commands.practise(practice)).whenEnded(afterwards);
        }
    }

    void ladder(Runnable afterwards) {
        started.start(commands.ladder()).whenEnded(afterwards);
    }

    /** {@code typed} is the passphrase in the form. */
    void role(String typed) {
        ChildCommand command = commands.role(courts, !typed.isEmpty());
        Optional<CourtListing> court = courts.chosen();
        StartRole role = commands.choices().get(Choices.ROLE);
        if (role == StartRole.TERRAIN) {
            open(courts.unused(commands.choices().courtName(!typed.isEmpty())), command.withPassphrase(typed));
        } else if (courts.isAddressWrong()) {
            search.lookAtTheAddress();
        } else if (court.isPresent() && role == StartRole.PLAYER) {
            playOn(court.get(), command);
        } else if (court.isPresent()) {
            unlock(court.get(), passphrase -> start(command, passphrase));
        } else {
            start(command, courts.address().isPresent() ? typed : courts.passphrase());
        }
    }

    void record(CourtListing court) {
        unlock(court, passphrase -> {
            try {
                Path file = Recordings.usual().create(court.name());
                ChildrenPanel.Row row = start(commands.record(court, file), passphrase);
                row.producing("\"" + Recordings.titleOf(file) + "\"", () -> openRecording(file));
                endWith(court.court(), row);
            } catch (IOException e) {
                search.complain("Cannot record in " + Recordings.usual().folder() + " (" + e.getMessage() + ").");
            }
        });
    }

    private void endWith(Id court, ChildrenPanel.Row recording) {
        var gone = new Timer(GONE_MILLIS, late -> recording.stopBecause("The court has gone."));
        gone.setRepeats(false);
        courts.follow(() -> {
            if (courts.all().stream().anyMatch(listed -> listed.court().equals(court))) {
                gone.stop();
            } else if (recording.isRunning()) {
                gone.start();
            }
        });
    }

    void openRecording(@Nullable Path first) {
        FilesDialog.of(window, Recordings.usual())
                .opening("Re&play", file -> unlock(file, passphrase -> start(commands.replay(file), passphrase)))
                .opening(
                        "&Report",
                        file -> unlock(file, passphrase -> start(commands.report(file), passphrase)
                                .openAsAPage()))
                .askAt(first);
    }

    void results() {
        ResultsDialog.show(window, ResultsFile.usual(), commands.choices().playerName());
    }

    void sniffer() {
        started.start(commands.sniffer());
    }

    void doctor() {
        started.start(commands.doctor(courts.address())).openLog();
    }

    private ChildrenPanel.Row start(ChildCommand command, String passphrase) {
        return started.start(command.withPassphrase(passphrase));
    }

    private void open(String name, ChildCommand command) {
        courts.host(name, command.passphrase());
        started.start(command).remarking(search.directions()).whenEnded(() -> courts.giveUpOn(name));
    }

    /** Someone may press Play while their game's window is hidden, or has yet to open. */
    private boolean mayPlay() {
        return started.running().stream()
                .map(ChildProcess::command)
                .filter(ChildCommand::takesARacket)
                .findFirst()
                .map(command -> ModalDialog.confirm(
                        window,
                        "You are in a game already",
                        "Open a second window",
                        "Keep to one",
                        List.of(
                                Widgets.label("•  " + command.title(), "strong"),
                                Widgets.label("That has a window of its own, which takes a moment to open."))))
                .orElse(true);
    }

    private void unlock(CourtListing court, Consumer<String> then) {
        unlock(court.locked(), court.court(), court.name(), then);
    }

    private void unlock(TournamentListing tournament, Consumer<String> then) {
        unlock(tournament.locked(), tournament.id(), tournament.name(), then);
    }

    private void unlock(Path recording, Consumer<String> then) {
        SwingTheme.offThread(
                () -> keyring.privateCourtOf(recording),
                court -> unlock(court.isPresent(), court.orElse(Id.NOBODY), Recordings.titleOf(recording), then));
    }

    /** It asks only if no passphrase that the user has given will do. */
    private void unlock(boolean locked, Id id, String name, Consumer<String> then) {
        if (!locked) {
            then.accept("");
        } else if (!unlocking) {
            unlocking = true;
            SwingTheme.offThread(() -> keyring.find(id), known -> {
                unlocking = false;
                known.or(() -> new PassphraseDialog(window, name, typed -> keyring.opens(id, typed)).answer())
                        .ifPresent(passphrase -> {
                            keyring.add(passphrase);
                            then.accept(passphrase);
                        });
            });
        }
    }
}
