package squash.launcher.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import squash.launcher.console.Json;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Table;
import squash.launcher.console.Terminal;
import squash.launcher.system.Failure;

/** Prints the user's record. */
@Command(name = "results", description = "Show each player's record against each opponent and level.")
public final class ResultsCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "Another results file than your own.")
    private @Nullable Path given;

    @Option(names = "--player", paramLabel = "NAME", description = "Only this player's.")
    private @Nullable String player;

    @Override
    public boolean isLive() {
        return false;
    }

    @Override
    protected void run(Terminal terminal) {
        ignoreTheNetwork("results are read from a file", "--passphrase");
        if (given != null && !Files.exists(given)) {
            throw Failure.of("cannot read " + given + " (there is no such file).");
        }
        ResultsFile file = given == null ? ResultsFile.usual() : new ResultsFile(given);
        List<OpponentRecord> records;
        try {
            records = file.records(terminal::note);
        } catch (IOException failure) {
            throw Failure.of(String.valueOf(failure.getMessage()));
        }
        if (player != null) {
            records = keptTo(player, records, file);
        }
        if (json()) {
            records.forEach(record -> terminal.print(jsonOf(record)));
        } else if (records.isEmpty()) {
            terminal.print("No results yet. Each match that you finish is added to " + file.path() + ".");
        } else {
            tableOf(records).forEach(terminal::print);
            if (given == null) {
                terminal.note("every match is in " + file.path() + ".");
            }
        }
    }

    private static List<OpponentRecord> keptTo(String name, List<OpponentRecord> all, ResultsFile file) {
        if (name.isBlank()) {
            throw Failure.ofUsage("--player needs a name. Leave the option out to see everyone's results.");
        }
        List<OpponentRecord> own =
                all.stream().filter(record -> record.isOf(name)).toList();
        if (own.isEmpty() && !all.isEmpty()) {
            List<String> players = OpponentRecord.playersOf(all);
            throw Failure.of(file.path() + " has no result of \"" + name + "\". "
                    + (players.isEmpty()
                            ? "Its rows name no player."
                            : "It has those of " + String.join(", ", players) + "."));
        }
        return own;
    }

    private static Json jsonOf(OpponentRecord record) {
        return new Json()
                .with("player", record.player().isEmpty() ? null : record.player())
                .with("opponent", record.opponent())
                .with("level", record.level() == 0 ? null : record.level())
                .with("played", record.played())
                .with("won", record.won())
                .with("lost", record.lost());
    }

    private static List<String> tableOf(List<OpponentRecord> records) {
        var rows = new ArrayList<>(List.of(List.of("Player", "Opponent", "Level", "Played", "Won", "Lost")));
        records.forEach(record -> rows.add(List.of(
                record.player(),
                record.opponent(),
                record.level() == 0 ? "" : String.valueOf(record.level()),
                String.valueOf(record.played()),
                String.valueOf(record.won()),
                String.valueOf(record.lost()))));
        return Table.lines(rows, column -> column > 1);
    }
}
