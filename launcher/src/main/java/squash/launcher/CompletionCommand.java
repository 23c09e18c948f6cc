package squash.launcher;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;

@Command(
        name = "completion",
        description = {
            "Print a script that completes commands and options in bash and zsh.",
            "Use it with: source <(squash completion)"
        })
final class CompletionCommand extends Subcommand {
    @Override
    protected void run(Terminal terminal) {
        ignoreAllBut("the script is always the same");
        terminal.printAsIs(AutoComplete.bash("squash", Commands.tree()));
    }
}
