package squash.launcher.gui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.launcher.play.PracticeSettings;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.rules.Setup;
import squash.sim.tournament.TournamentSetup;
import squash.view.settings.Settings;

class ChildCommandsTest {
    @TempDir
    Path folder;

    private final Courts courts = new Courts();
    private Choices choices;
    private ChildCommands commands;

    @BeforeEach
    void start() {
        choices = new Choices(Settings.load(folder.resolve("settings"), line -> {
            throw new AssertionError(line);
        }));
        commands = new ChildCommands(choices, List.of("--port=7799"), "");
    }

    @Test
    void aCourtOrACupHasRoomForItsOwnersLongestName() {
        choices.set(Choices.NAME, "Wilhelmina Fitzgerald-Smith");
        assertThat(List.of(choices.courtName(false), choices.cupName()))
                .containsExactly("Wilhelmina Fitzgerald-Sm's court", "Wilhelmina Fitzgerald-Sm's cup");
    }

    @Test
    void aPlayerGoesToTheChosenCourtAndIsRemembered() {
        choices.set(Choices.NAME, "Zoë K");
        choices.set(Choices.COLOUR, Colour.DARK_GRAY);
        choices.set(Choices.RACKET_CM, 100);
        courts.update(List.of(CourtsTest.court(1, "ann's court")));
        start();
        assertThat(commands.role(courts, false).commandLine(false))
                .isEqualTo("squash player --court=\"ann's court\" --name=\"Zoë K\""
                        + " --colour=darkGray --racket=100 --port=7799");
    }

    @Test
    void letsAndStrokesAreForAHostedMatchAlone() {
        choices.set(Choices.ROLE, StartRole.TERRAIN);
        choices.set(Choices.INTERFERENCE, true);
        assertThat(commands.role(courts, false).commandLine(false)).contains("--rules=match --interference");
        choices.set(Choices.RULES, Setup.RuleSet.ARCADE);
        assertThat(commands.role(courts, false).commandLine(false)).doesNotContain("--interference");
    }

    @Test
    void aHostedCourtComesWithABallAndOnlyTheOptionsOfItsRules() {
        choices.set(Choices.ROLE, StartRole.TERRAIN);
        choices.set(Choices.COURT_NAME, "hall");
        choices.set(Choices.POINTS, 5);
        choices.set(Choices.WIDTH, 10.5);
        assertThat(commands.role(courts, false).commandLine(false))
                .isEqualTo("squash terrain --rules=match --points=5 --name=hall --balls=1 --port=7799");
        choices.set(Choices.RULES, Setup.RuleSet.ARCADE);
        assertThat(commands.role(courts, false).commandLine(false))
                .isEqualTo("squash terrain 6 10.5 9.75 5.64 --name=hall --balls=1 --port=7799");
    }

    @Test
    void doublesIsPlayedOnTheNetworkAndCanBeHosted() {
        choices.set(Choices.HOST_GAME, Choices.Game.DOUBLES);
        assertThat(commands.host("hall").args())
                .startsWith("play")
                .contains("--court=hall", "--rules=doubles", "--port=7799");
        choices.set(Choices.ROLE, StartRole.TERRAIN);
        choices.set(Choices.RULES, Setup.RuleSet.DOUBLES);
        choices.set(Choices.POINTS, 5);
        assertThat(commands.role(courts, false).args()).startsWith("terrain", "--rules=doubles", "--points=5");
    }

    @Test
    void everyoneAtOnceIsAPlainBoxUntilMoreIsChosenAndThatIsRemembered() {
        choices.set(Choices.HOST_GAME, Choices.Game.EVERYONE);
        assertThat(commands.host("hall").args())
                .endsWith("--rules=arcade", "--balls=3", "--round=120", "--bots=3", "--port=7799");
        choices.set(Choices.PARTY_PLACE, Choices.Place.CAVE);
        choices.set(Choices.PARTY_COLLIDE, true);
        choices.set(Choices.PARTY_SHARE_BOTS, true);
        start();
        assertThat(commands.host("hall").args())
                .endsWith(
                        "--rules=cave",
                        "--balls=3",
                        "--round=120",
                        "--collide",
                        "--share-bots",
                        "--bots=3",
                        "--port=7799");
    }

    @Test
    void aHostedMatchHasThePointsTheBallTheHandicapAndTheBotsThatWereChosen() {
        choices.set(Choices.HOST_POINTS, 7);
        choices.set(Choices.HOST_BOUNCE, Setup.Bounce.PRO);
        choices.set(Choices.HOST_HANDICAP, true);
        choices.set(Choices.HOST_SKILL, 4);
        assertThat(commands.host("hall").args())
                .endsWith("--points=7", "--bounce=pro", "--handicap", "--skill=4", "--port=7799");

        choices.set(Choices.HOST_BOTS, false);
        assertThat(commands.host("hall").args()).endsWith("--handicap", "--bots=0", "--port=7799");

        choices.set(Choices.HOST_GAME, Choices.Game.EVERYONE);
        choices.set(Choices.PARTY_BOTS, 5);
        assertThat(commands.host("hall").args()).endsWith("--round=120", "--bots=5", "--skill=4", "--port=7799");
    }

    @Test
    void aHostOrAnOrganiserInvitesPhonesOnlyIfThatIsTicked() {
        assertThat(List.of(commands.host("hall"), commands.organise("cup")))
                .noneMatch(command -> command.args().contains("--invite"));

        choices.set(Choices.HOST_INVITE, true);
        assertThat(List.of(commands.host("hall"), commands.organise("cup")))
                .allMatch(command -> command.args().contains("--invite"));
    }

    @Test
    void aTournamentHasItsBallAndAHandicapOnceItsMatchesHaveASecondGame() {
        choices.set(Choices.CUP_BOUNCE, Setup.Bounce.PRO);
        choices.set(Choices.CUP_HANDICAP, true);
        assertThat(commands.organise("cup").args()).contains("--bounce=pro").doesNotContain("--handicap");

        choices.set(Choices.CUP_GAMES, 2);
        assertThat(commands.organise("cup").args()).contains("--handicap");
    }

    @Test
    void severalAtOneScreenHostOrPractiseUnderTheirOwnNames() {
        choices.set(Choices.NAME, "north");
        choices.set(Choices.LOCAL_PLAYERS, 3);
        choices.set(Choices.OTHER_NAMES.get(1), "east");
        assertThat(commands.practise(choices).args()).as("the lesson").doesNotContain("--local-players=3");
        choices.set(Choices.DRILL, Optional.empty());

        assertThat(List.of(commands.host("hall"), commands.practise(choices)))
                .allSatisfy(command -> assertThat(command.args())
                        .containsSubsequence("--name=north", "--local-players=3", "--name=Player 2", "--name=east"));
        assertThat(choices.hasNamesakes()).isFalse();
        choices.set(Choices.OTHER_NAMES.get(0), "North");
        assertThat(choices.hasNamesakes()).isTrue();
    }

    @Test
    void aHostedMatchSharesBotsButNeverCollides() {
        choices.set(Choices.ROLE, StartRole.TERRAIN);
        choices.set(Choices.COLLIDE, true);
        choices.set(Choices.ROUNDS, true);
        choices.set(Choices.SHARE_BOTS, true);
        assertThat(commands.role(courts, false).args())
                .contains("--share-bots")
                .doesNotContain("--collide", "--round=120");
        choices.set(Choices.RULES, Setup.RuleSet.CAVE);
        assertThat(commands.role(courts, false).args())
                .contains("--rules=cave", "--round=120", "--collide", "--share-bots");
    }

    @Test
    void eachRoleKeepsItsOwnColour() {
        choices.set(StartRole.PLAYER.colour(), Colour.PINK);
        choices.set(StartRole.BALL.colour(), Colour.WHITE);
        choices.set(StartRole.BOT.colour(), Colour.TEAL);
        start();
        assertThat(Stream.of(StartRole.PLAYER, StartRole.BALL, StartRole.BOT).map(role -> {
                    choices.set(Choices.ROLE, role);
                    return commands.role(courts, false).commandLine(false).replaceAll(".*--colour=| .*", "");
                }))
                .containsExactly("pink", "white", "teal");
    }

    @Test
    void aCourtIsNamedAfterItsHostUntilItIsGivenAName() {
        choices.set(Choices.ROLE, StartRole.TERRAIN);
        choices.set(Choices.NAME, "Zoë");
        assertThat(commands.role(courts, false).args()).contains("--name=Zoë's court");
        choices.set(Choices.COURT_NAME, "hall");
        assertThat(commands.role(courts, false).args()).contains("--name=hall");
    }

    @Test
    void aHostsStyleIsPassedOnOnlyForAMatchWithBots() {
        choices.set(Choices.HOST_STYLE, BotStyle.STRAIGHT_LINER);
        assertThat(commands.host("hall").args()).contains("--style=straight-liner");

        choices.set(Choices.HOST_BOTS, false);
        assertThat(commands.host("hall").args()).noneMatch(arg -> arg.startsWith("--style"));
    }

    @Test
    void practiceKeepsOffTheNetworkAndIsTheLessonUntilSomethingElseIsChosen() {
        assertThat(commands.practise(choices).args()).startsWith("practise").endsWith("lesson", "--bounce=lively");
        choices.set(Choices.DRILL, Optional.empty());
        choices.set(PracticeSettings.LEVEL, 4);
        choices.set(PracticeSettings.STYLE, BotStyle.SHOT_MAKER);
        choices.set(PracticeSettings.DOUBLES, true);
        choices.set(PracticeSettings.POINTS, 5);
        choices.set(PracticeSettings.INTERFERENCE, true);
        choices.set(PracticeSettings.BOUNCE, Setup.Bounce.PRO);
        start();
        assertThat(commands.practise(choices).commandLine(false))
                .endsWith(
                        "--level=4 --style=shot-maker --rules=doubles --points=5 --games=2 --interference --bounce=pro")
                .doesNotContain("--port");
    }

    @Test
    void aPassphraseTravelsInTheEnvironmentAlone() {
        ProcessBuilder process = commands.play().withPassphrase("sesame").process();
        assertThat(process.environment()).containsEntry("SQUASH_PASSPHRASE", "sesame");
        assertThat(process.command()).noneMatch(arg -> arg.contains("sesame"));
    }

    @ParameterizedTest
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell")
    @ValueSource(strings = {"o'brien", "$(echo x)", "a\"b\\", "`echo x`; * ~", "it's $HOME!", "<html>"})
    void aShellReadsTheCopiedLineAsTheSameArguments(String name) throws IOException {
        choices.set(Choices.NAME, name);
        ChildCommand order = commands.play();
        Process shell = new ProcessBuilder(
                        "sh", "-c", "squash() { printf '%s\\n' \"$@\"; }; " + order.commandLine(false))
                .start();
        assertThat(shell.inputReader().lines()).isEqualTo(order.args()).contains("--name=" + name);
    }

    @Test
    void aKnockoutHasAPlateAndEitherDrawAnEstimate() {
        choices.set(Choices.CUP_PLACES, 8);
        assertThat(commands.organise("cup").args()).contains("--plate");
        assertThat(TournamentLength.of(choices)).isEqualTo("With 8: about 20 min with a screen each, or 1 h at one");

        choices.set(Choices.CUP_FORMAT, TournamentSetup.Format.ROUND_ROBIN);
        choices.set(Choices.CUP_POINTS, 5);
        assertThat(commands.organise("cup").args()).doesNotContain("--plate");
        assertThat(TournamentLength.of(choices))
                .isEqualTo("With 8: about 25 min with a screen each, or 1 h 25 min at one");

        choices.set(Choices.CUP_FORMAT, TournamentSetup.Format.KNOCKOUT);
        choices.set(Choices.CUP_PLACES, 16);
        assertThat(TournamentLength.of(choices)).startsWith("With 16: about 15 min with a screen each");
    }
}
