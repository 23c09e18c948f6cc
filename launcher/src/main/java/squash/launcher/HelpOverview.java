package squash.launcher;

import picocli.CommandLine.Command;

/** What {@code squash --help} says above the list of commands. */
@Command(
        name = "squash",
        mixinStandardHelpOptions = true,
        usageHelpWidth = 100,
        customSynopsis = "squash [COMMAND] [OPTIONS]",
        description = "3D squash on a LAN, with no server and nothing to set up. With no command, opens the launcher.",
        optionListHeading = "%n",
        commandListHeading = "%nCommands:%n",
        footer = "%n`squash COMMAND --help` lists a command's options.")
final class HelpOverview {}
