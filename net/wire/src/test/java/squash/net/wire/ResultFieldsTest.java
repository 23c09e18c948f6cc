package squash.net.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Entry;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;
import squash.net.wire.message.TournamentReport;
import squash.sim.bot.BotStyle;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.BodyLanguage;
import squash.sim.rules.Board;
import squash.sim.rules.MatchResult;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.tournament.Absence;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Latecomers;
import squash.sim.tournament.MatchSoFar;
import squash.sim.tournament.Order;
import squash.sim.tournament.Orders;
import squash.sim.tournament.Proceedings;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** The fields by which processes come to one result. */
final class ResultFieldsTest {
    private static final Header HEADER = new Header(new Id(1), new Id(2), 7, CourtTime.ofSeconds(99), false, false);

    private final Codec codec = new Codec();

    @Test
    void whatKeepsAResultSingleComesBackTheSame() {
        var player = (PlayerReport) Samples.small(Message.Type.PLAYER);
        var soFar = new MatchSoFar(new Score(1, 0, 11, 7, false), 3, 4);
        CourtState court = ((CourtReport) Samples.small(Message.Type.COURT)).state();
        List<Member> away = List.of(court.roster().get(0).awayUntil(HEADER.time()));

        assertThat(List.of(
                        new PlayerReport(
                                player.name(),
                                player.move(),
                                null,
                                player.wishes(),
                                List.of(),
                                player.strikes(),
                                null,
                                Samples.BOB,
                                new MatchResult(HEADER.time(), 2),
                                BodyLanguage.FRESH),
                        new CourtReport(
                                new CourtState(court.charter(), court.terrain(), 0, 0, 0, away, Board.EMPTY),
                                new CourtReport.Routine()),
                        new Entry(
                                "ann",
                                RosterPlayer.Kind.BOT,
                                Samples.BOB,
                                Entry.Stage.ON_COURT,
                                Samples.BALL,
                                soFar.games(),
                                3,
                                4,
                                -5,
                                true,
                                false,
                                null,
                                Long.MIN_VALUE + 1),
                        new TournamentReport(
                                TournamentSamples.small().tournament(),
                                Samples.ANN,
                                1,
                                2,
                                3,
                                4,
                                Samples.BOB,
                                Set.of(2),
                                true,
                                Map.of(Samples.BALL, soFar),
                                List.of())))
                .map(message -> new Packet(HEADER, message))
                .allSatisfy(packet -> assertThat(codec.decode(CodecTest.wrapped(codec.contentOf(packet, 0))))
                        .isEqualTo(packet));
    }

    @Test
    void anyResultsCanBeUndoneUpToALimitThatIsThenNamed() throws Orders.Refused {
        var random = new Random(1);
        Tournament cup = Tournament.open(
                        TournamentSamples.largest().tournament().terms(), 16)
                .start();
        for (int undone = 0; undone < Proceedings.MAX_UNDONE; undone++) {
            cup = withOneUndone(cup, random);
            var packet = new Packet(HEADER, TournamentReport.founding(cup, Samples.ANN));
            assertThat(codec.decode(CodecTest.wrapped(codec.contentOf(packet, 0))))
                    .isEqualTo(packet);
        }

        Tournament full = cup;
        assertThatThrownBy(() -> withOneUndone(full, random))
                .hasMessage("a tournament can have no more than 64 results undone");
    }

    private static Tournament withOneUndone(Tournament cup, Random random) throws Orders.Refused {
        Fixture match = Draw.of(cup).fixtures().get(random.nextInt(120));
        return new Orders(Draw.of(cup.with(match, Score.walkoverTo(true, cup.terms()))), begun -> false)
                .after(new Order.Undo(match.first(), match.number()));
    }

    @Test
    void everyOrderAndAllThatOrdersDoComeBackTheSame() throws Orders.Refused {
        Tournament cup = Tournament.open(
                new TournamentSetup(
                        "cup",
                        TournamentSetup.Format.KNOCKOUT,
                        5,
                        11,
                        2,
                        3,
                        BotStyle.ALL_ROUNDER,
                        7,
                        Setup.Bounce.PRO,
                        false,
                        true),
                5);
        var messages = new ArrayList<Message>();
        for (Order given : List.of(
                new Order.Seed("Bot 2", 5),
                new Order.Begin(),
                new Order.Rename("Bot 2", "ann"),
                new Order.Award("ann", Order.IMPLIED),
                new Order.Undo("ann", Order.IMPLIED),
                new Order.Pause(true),
                new Order.Withdraw("ann"))) {
            var orders = new Orders(Draw.of(cup), begun -> false);
            messages.add(TournamentSamples.entry("", 0).with(false, new Entry.NumberedOrder(9, orders.pinned(given))));
            cup = orders.after(given);
        }
        cup = Latecomers.admit(cup, new Entrant("bob", RosterPlayer.Kind.PERSON, Samples.BOB), begun -> false)
                .orElseThrow();
        messages.add(TournamentSamples.entry("", 0).with(true, new Entry.NumberedOrder(0, new Order.Relocate("bob"))));
        messages.add(new TournamentReport(
                cup,
                Samples.ANN,
                1,
                2,
                3,
                4,
                Samples.BOB,
                Set.of(),
                false,
                Map.of(),
                List.of(new Absence(5, Absence.Reason.GONE, 60))));

        assertThat(messages).map(message -> new Packet(HEADER, message)).allSatisfy(packet -> assertThat(
                        codec.decode(CodecTest.wrapped(codec.contentOf(packet, 0))))
                .isEqualTo(packet));
    }
}
