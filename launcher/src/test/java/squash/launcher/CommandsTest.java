package squash.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.launcher.console.Terminal;
import squash.launcher.play.CourtCommand;

/** Every line here is refused, or answered, before any socket is opened. */
class CommandsTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            terain                                 | Did you mean terrain?
            Terrain 7 10 12 8                      | walls must be a whole number from 2 to 6, not 7
            terrain 4 10 12                        | 0, 1, 4 or 5 arguments, not 3
            terrain 4 10 12 8 7799 1 1 1           | 0, 1, 4 or 5 arguments, not 8
            terrain 4 2 12 8                       | width must be 3 to 50 metres, not "2"
            terrain 4 10 -12 8                     | length must be 3 to 50 metres
            terrain 4 10 12 NaN                    | height must be 3 to 50 metres
            terrain 4 10 12 8 --rules match        | regulation court
            terrain 4 10 12 8 --rules doubles      | doubles is played on its own court
            terrain --rules doubles --collide      | --collide is for --rules arcade or cave
            terrain --interference                 | --interference is for --rules match or doubles
            terrain 65535                          | port must be a whole number from 1 to 65534
            terrain 7799 --port 7800               | given twice
            terrain --group-id -1                  | --group-id must be
            terrain --rules tennis                 | --rules must be arcade or match
            terrain --rules match --points 0       | --points must be a whole number from 1 to 99
            terrain --bots 17                      | --bots must be a whole number from 0 to 16
            terrain --name=                        | name cannot be empty
            terrain --name --json                  | for option '--name' but found '--json'
            terrain --bots --name=-v               | but found '--name=-v'
            terrain --round=-v                     | not "-v"
            play --tournament cup --round 60       | --round does not go with --tournament
            play --tournament cup --collide        | --collide does not go with --tournament
            terrain --verbos                       | Did you mean --verbose?
            demo --games two                       | --games must be a whole number
            demo --duration 0                      | more than 0 seconds
            demo --bounce                          | --bounce
            terrain --handicap                     | --handicap is for --rules match or doubles
            bot --look slim,ponytale               | no look "ponytale". Did you mean ponytail?
            bot --hand left --hand right           | --hand is given 2 times, for 1 player
            ball --name a --name b                 | --name is given 2 times
            play --local-players 5                 | --local-players must be a whole number from 1 to 4
            play --name a --name b                 | --name is given 2 times, for 1 player
            play --local-players 2 --name a --name A | two players here are called "A"
            play --tournament cup --name a --name b --name c --name d --name e | at most 4 entrants
            practise drops --local-players 2       | a drill is for one player
            ball 127.0.0.1 grene                   | no colour "grene". Did you mean green?
            ball 127.0.0.1 red --color blue        | given twice
            ball 127.0.0.1 red 7799 more           | "more" is one argument too many
            ball 7799                              | neither a host name nor an IPv4 address
            ball 127.0.0.256                       | neither a host name nor an IPv4 address
            watch ::1 --text                       | neither a host name nor an IPv4 address
            list 127.0.0.1:0                       | port must be
            practise drive                         | Did you mean drives?
            practise ladder --level 3              | the ladder sets its own matches
            practise ladder --local-players 2      | the ladder is for one player
            practise lader                         | Did you mean ladder?
            practise --style hiter                 | Did you mean hitter?
            practise lesson --level 3              | are for a match
            practise lesson --no-interference      | are for a match
            practise ladder --style hitter         | the ladder sets its own matches
            practise --level 6                     | --level must be a whole number from 1 to 5, not 6
            practise --rules cave                  | --rules must be match or doubles
            player --racket 121                    | from 20 to 120, not 121
            play --updates often                   | --updates must be change or periodic
            bot --skill 6                          | --skill must be a whole number from 1 to 5
            launcher --json                        | squash list --json
            """)
    void aWrongLineGetsOneClearLineAndStatus2(String line, String cause) {
        assertThat(run(line)).isEqualTo(2);
        assertThat(err.toString(StandardCharsets.UTF_8))
                .startsWith("squash: ")
                .contains(cause)
                .hasLineCount(1);
        assertThat(out.size()).isZero();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            cave --port 7799 --passphrase x        | ignoring --port and --interface and --passphrase
            cave --force                           | ignoring --force
            cave --seed 1 --seed 2                 | --seed is given more than once
            completion --json                      | --json
            results none.csv --group-id 1          | ignoring --group-id
            replay none.pcap --text --port 7799    | ignoring --port
            report none.pcap --port 7799           | ignoring --port
            sniff --wireshark --count 3            | --count
            sniff --read none.pcap                 | ignoring --interface
            sniff --read none.pcap --force         | ignoring --force
            sniff --read none.pcap --stats -x      | ignoring --hex
            bot --port 1 --group-id 1 --skill 6    | ignoring --group-id
            ball 127.0.0.1:1 --group-id 1          | ignoring --group-id
            terrain --skill 5 --share-bots         | ignoring --skill and --share-bots
            tournament --text --skill 5            | ignoring --skill
            list --passphrase x                    | ignoring --passphrase
            probe --group 239.1.2.3:5 --port 9     | ignoring --port
            ball --name abcdefghijklmnopqrstuvwxyz | is cut to "abcdefghijklmnopqrstuvwx"
            """)
    void noOptionIsIgnoredOrCutWithoutAWord(String line, String words) {
        var args = new ArrayList<>(List.of(line.split(" ")));
        args.addAll(List.of("--interface=no such one", "--duration=0.01"));

        Commands.run(args, new Terminal(out, err));

        assertThat(err.toString(StandardCharsets.UTF_8)).contains(words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "terrain --name",
                "tournament --text --name",
                "bot --court",
                "bot --tournament",
                "watch --text --court",
                "board --text --tournament",
                "report none.pcap --court",
                "sniff --court"
            })
    void aCourtOrATournamentHas64Bytes(String line) {
        for (int bytes : List.of(64, 65)) {
            var args = new ArrayList<>(List.of(line.split(" ")));
            args.addAll(List.of("x".repeat(bytes), "--interface=no such one"));

            Commands.run(args, new Terminal(out, err));

            assertThat(err.toString(StandardCharsets.UTF_8).contains("is cut to"))
                    .isEqualTo(bytes == 65);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --version    | LAN Squash
            --help       | terrain
            help BOT     | lightGray
            Play --help  | --passphrase
            sniff --help | query, meetings, tournament, entry, foreign, mpeg-ts
            completion   | -veryVerbose --very-verbose darkGray
            """)
    void helpGoesToStandardOutput(String line, String words) {
        assertThat(run(line)).isZero();
        assertThat(out.toString(StandardCharsets.UTF_8)).contains(words.split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-v", "-hero", "--json", "--", "--name=-v", "-", "a=-v", "@file"})
    void anyNameCanFollowAnEqualsSign(String name) {
        for (String command : List.of("play", "player", "practise", "terrain", "tournament")) {
            var options = Commands.parsed(command, List.of("--name=" + name, "--passphrase=" + name, "--port=7799"))
                    .getCommandSpec();
            assertThat(options.findOption("--name").<Object>getValue()).isIn(name, List.of(name));
            assertThat(options.findOption("--passphrase").<String>getValue()).isEqualTo(name);
            assertThat(options.findOption("--json").<Boolean>getValue()).isFalse();
        }
    }

    @Test
    void theManualNamesEveryOptionOfTheGamesCommands() throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("squash.root"), "docs/commands.md"));
        Commands.tree().getSubcommands().forEach((name, command) -> {
            assertThat(manual).contains("`squash " + name);
            if (command.getCommand() instanceof CourtCommand) {
                assertThat(manual)
                        .contains(command.getCommandSpec().optionsMap().keySet());
            }
        });
    }

    /** The interface keeps a line that is wrongly accepted on this machine, and the duration ends it. */
    private int run(String line) {
        var args = new ArrayList<>(List.of(line.split(" ")));
        if (!line.contains("help") && !line.contains("--version")) {
            args.addAll(1, List.of("--interface=lo", "--duration=5"));
        }
        return Commands.run(args, new Terminal(out, err));
    }
}
