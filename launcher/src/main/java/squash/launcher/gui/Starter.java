package squash.launcher.gui;

import java.awt.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import squash.launcher.gui.dialogs.HostDialog;
import squash.launcher.gui.dialogs.PassphraseDialog;
import squash.launcher.gui.dialogs.PractiseDialog;
import squash.launcher.gui.dialogs.Questions;
import squash.launcher.gui.dialogs.RecordingsDialog;
import squash.launcher.gui.dialogs.ResultsDialog;
import squash.launcher.gui.dialogs.TournamentDialog;
import squash.launcher.gui.model.Child;
import squash.launcher.gui.model.ChildCommand;
import squash.launcher.gui.model.ChildCommands;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.Courts;
import squash.launcher.gui.model.Destination;
import squash.launcher.gui.model.Keyring;
import squash.launcher.gui.model.LauncherContext;
import squash.launcher.gui.model.Recordings;
import squash.launcher.gui.model.StartRole;
import squash.launcher.gui.model.Tournaments;
import squash.launcher.results.ResultsFile;
import squash.net.protocol.CourtListing;
import squash.net.protocol.discovery.TournamentListing;
import squash.sim.court.Id;

/** What each button does: it asks whatever must be asked, and then starts a process. */
final class Starter {
    private final Window window;
    private final ChildCommands orders;
    private final Courts courts;
    private final Tournaments tournaments;
    private final Keyring keyring;
    private final LauncherContext surroundings;
    private final StartedPanel started;
    private final Consumer<String> complaints;
    private @Nullable HostDialog hostDialog;
    private @Nullable TournamentDialog tournamentDialog;
    private boolean unlocking;

    Starter(
            Window window,
            LauncherContext surroundings,
            Tournaments tournaments,
            StartedPanel started,
            Consumer<String> complaints) {
        this.window = window;
        this.surroundings = surroundings;
        this.tournaments = tournaments;
        this.started = started;
        this.complaints = complaints;
        orders = surroundings.orders();
        courts = surroundings.courts();
        keyring = surroundings.keyring();
        keyring.add(orders.passphrase());
        courts.keepTo(orders.passphrase());
    }

    void play() {
        Destination destination = courts.destination();
        if (destination instanceof Destination.Listed listed) {
            join(listed.court());
        } else if (destination instanceof Destination.Unanswered) {
            lookAtTheAddress();
        } else if (mayPlay()) {
            ChildCommand order = destination instanceof Destination.Own own ? orders.join(own.name()) : orders.play();
            started.start(order.withPassphrase(courts.passphrase()));
        }
    }

    void join(CourtListing court) {
        if (mayPlay()) {
            ChildCommand order = orders.join(court, courts);
            unlock(court, passphrase -> {
                courts.choose(court.court());
                courts.keepTo(passphrase);
                started.start(order.withPassphrase(passphrase));
            });
        }
    }

    void watch(CourtListing court) {
        ChildCommand order = orders.watch(court, courts);
        unlock(court, passphrase -> started.start(order.withPassphrase(passphrase)));
    }

    void host() {
        if (hostDialog == null) {
            hostDialog = new HostDialog(window, orders.choices());
        }
        if (mayPlay()) {
            hostDialog.ask(courts.passphrase()).ifPresent(passphrase -> {
                String name = courts.unused(orders.choices().courtName());
                open(name, orders.host(name).withPassphrase(passphrase));
            });
        }
    }

    void organise() {
        if (tournamentDialog == null) {
            tournamentDialog = new TournamentDialog(window, orders.choices(), tournaments, this::rejoin);
        }
        tournamentDialog
                .ask(courts.passphrase())
                .ifPresent(passphrase ->
                        organise(tournaments.unused(orders.choices().cupName()), passphrase));
    }

    private void organise(String name, String passphrase) {
        keyring.add(passphrase);
        courts.keepTo(passphrase);
        tournaments.organise(name);
        started.start(orders.organise(name).withPassphrase(passphrase)).whenEnded(() -> tournaments.giveUpOn(name));
    }

    private void rejoin(TournamentListing tournament) {
        unlock(tournament, passphrase -> organise(tournament.name(), passphrase));
    }

    void enter(TournamentListing tournament) {
        if (mayPlay()) {
            unlock(tournament, passphrase -> {
                courts.keepTo(passphrase);
                started.start(orders.enter(tournament).withPassphrase(passphrase));
            });
        }
    }

    void board(TournamentListing tournament) {
        unlock(tournament, passphrase -> started.start(orders.board(tournament).withPassphrase(passphrase)));
    }

    void practise(Runnable afterwards) {
        Choices practice = surroundings.saved().get();
        if (PractiseDialog.ask(window, practice)) {
            started.start(orders.practise(practice)).whenEnded(afterwards);
        }
    }

    /** {@code typed} is the passphrase in the form. */
    void role(String typed) {
        ChildCommand order = orders.role(courts);
        Optional<CourtListing> court = courts.chosen();
        if (orders.choices().get(Choices.ROLE) == StartRole.TERRAIN) {
            open(courts.unused(orders.choices().courtName()), order.withPassphrase(typed));
        } else if (courts.isAddressWrong()) {
            lookAtTheAddress();
        } else if (court.isPresent()) {
            unlock(court.get(), passphrase -> {
                if (orders.choices().get(Choices.ROLE) == StartRole.PLAYER) {
                    courts.choose(court.get().court());
                    courts.keepTo(passphrase);
                }
                started.start(order.withPassphrase(passphrase));
            });
        } else {
            started.start(order.withPassphrase(courts.address().isPresent() ? typed : courts.passphrase()));
        }
    }

    void record(CourtListing court) {
        unlock(court, passphrase -> {
            try {
                Path file = surroundings.recordings().create(court.announce().name());
                started.start(orders.record(court, file).withPassphrase(passphrase))
                        .producing("\"" + Recordings.titleOf(file) + "\"", () -> openRecording(file));
            } catch (IOException e) {
                complaints.accept(
                        "Cannot record in " + surroundings.recordings().folder() + " (" + e.getMessage() + ").");
            }
        });
    }

    void openRecording(@Nullable Path first) {
        new RecordingsDialog(window, surroundings.recordings())
                .offer("Re&play", file -> started.start(orders.replay(file)))
                .offer("&Report", file -> started.start(orders.report(file)).openAsAPage())
                .ask(first);
    }

    void results() {
        ResultsDialog.show(window, ResultsFile.usual());
    }

    void lookAtTheAddress() {
        if (courts.isAddressWrong()) {
            complaints.accept("An address looks like 192.168.1.20, or is the name of a machine.");
        }
        courts.address().ifPresent(address -> {
            complaints.accept("");
            surroundings
                    .search()
                    .ask(
                            address,
                            heard -> SwingUtilities.invokeLater(() -> courts.update(address, heard)),
                            reason -> SwingUtilities.invokeLater(() -> complaints.accept(reason)));
        });
    }

    void sniffer() {
        started.start(orders.sniffer());
    }

    void doctor() {
        started.start(orders.doctor(courts.address())).openLog();
    }

    private void open(String name, ChildCommand order) {
        keyring.add(order.passphrase());
        courts.host(name, order.passphrase());
        started.start(order).remarking(surroundings.directions()).whenEnded(() -> courts.giveUpOn(name));
    }

    private boolean mayPlay() {
        return started.running().stream()
                .map(Child::order)
                .filter(ChildCommand::takesARacket)
                .findFirst()
                .map(order -> Questions.playTwice(window, order.title()))
                .orElse(true);
    }

    private void unlock(CourtListing court, Consumer<String> then) {
        unlock(court.locked(), court.court(), court.announce().name(), then);
    }

    private void unlock(TournamentListing tournament, Consumer<String> then) {
        unlock(tournament.locked(), tournament.id(), tournament.name(), then);
    }

    /** It asks only if no passphrase that the user has given will do. */
    @SuppressWarnings("FutureReturnValueIgnored") // the answer goes to `then`
    private void unlock(boolean locked, Id id, String name, Consumer<String> then) {
        if (!locked) {
            then.accept("");
        } else if (!unlocking) {
            unlocking = true;
            CompletableFuture.supplyAsync(() -> keyring.find(id))
                    .thenAccept(known -> SwingUtilities.invokeLater(() -> {
                        unlocking = false;
                        known.or(() -> new PassphraseDialog(window, name, typed -> keyring.opens(id, typed)).ask())
                                .ifPresent(passphrase -> {
                                    keyring.add(passphrase);
                                    then.accept(passphrase);
                                });
                    }));
        }
    }
}
