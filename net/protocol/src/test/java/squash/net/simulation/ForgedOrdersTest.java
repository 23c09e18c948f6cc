package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import squash.net.wire.Packet;
import squash.net.wire.TournamentForms;
import squash.net.wire.message.Entry;
import squash.net.wire.message.Keys;
import squash.net.wire.message.Message;
import squash.net.wire.message.TournamentReport;
import squash.sim.player.Intent;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Order;
import squash.sim.tournament.Orders;
import squash.sim.tournament.Proceedings;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** An entrant who has become the steward can carry out the organiser's orders, and make up none. */
final class ForgedOrdersTest {
    private static final TournamentSetup TERMS =
            Club.terms(TournamentSetup.Format.KNOCKOUT, TournamentSetup.UNTIL_TOLD, 1);

    private final SimulatedLan lan = SimulatedLan.seeded(2);
    private final Club club = new Club(lan);

    static Stream<Order> orders() {
        return Stream.of(
                new Order.Seed("cat", 1),
                new Order.Begin(),
                new Order.Pause(true),
                new Order.Rename("cat", "zoe"),
                new Order.Withdraw("cat"),
                new Order.Award("ann", Order.IMPLIED),
                new Order.Award("cat", Order.IMPLIED),
                new Order.Undo("cat", Order.IMPLIED),
                new Order.Relocate("cat"));
    }

    @ParameterizedTest
    @MethodSource("orders")
    void anOrderCountsOnlyWithTheOrganisersSignature(Order order) {
        annBecomesTheStewardBefore(order);

        nobodyBelieves(record -> uncounted(
                new Orders(Draw.of(record), begun -> false).ifPossible(order).orElseThrow(), record));

        assertThat(club.attendee(Club.ORGANISER).order(order)).isEmpty();
        lan.run(1);
        assertThat(club.running()).allMatch(member -> member.tournament()
                .equals(club.attendee(Club.ORGANISER).tournament()));
    }

    @Test
    void aStewardCannotTakeAnOrderBack() {
        annBecomesTheStewardBefore(new Order.Pause(true));
        Tournament before = club.attendee("ann").tournament();
        assertThat(club.attendee(Club.ORGANISER).order(new Order.Withdraw("cat")))
                .isEmpty();
        assertThat(club.attendee(Club.ORGANISER).order(new Order.Pause(true))).isEmpty();
        lan.run(1);

        nobodyBelieves(record -> before);
    }

    @Test
    void aStewardCannotGiveItselfAnothersPlace() {
        annBecomesTheStewardBefore(new Order.Pause(true));

        nobodyBelieves(record -> record.with(record.entrant("cat")
                .orElseThrow()
                .at(record.entrant("ann").orElseThrow().voice())));
    }

    @Test
    void aStewardCannotGiveAnothersVoiceItsOwnKey() {
        annBecomesTheStewardBefore(new Order.Pause(true));
        Club.Attendee ann = club.attendee("ann");
        var stolen = Map.of(
                ann.tournament().entrant("cat").orElseThrow().voice(),
                ann.station.account.key().fingerprint());

        ann.station.tamper = packet -> packet.message() instanceof Keys told
                ? new Packet(packet.header(), new Keys(stolen, told.former(), told.organiser()))
                : packet;
        lan.run(6);

        assertThat(club.running())
                .allSatisfy(member -> assertThat(member.progress.away()).isEmpty());
    }

    @Test
    void aStewardCannotMakeUpTheScoreOfTwoOthers() {
        annBecomesTheStewardBefore(new Order.Pause(true));

        nobodyBelieves(record -> record.with(
                Draw.of(record).due().stream()
                        .filter(due -> !due.has("ann"))
                        .findFirst()
                        .orElseThrow(),
                new Score(1, 0, 1, 0, false)));
    }

    @Test
    void oneWhoMissedOrdersTakesThemFromMostOthersThoughTheOrganiserHasGone() {
        annBecomesTheStewardBefore(new Order.Pause(true));
        lan.cutOff("dan");
        assertThat(club.attendee(Club.ORGANISER).order(new Order.Rename("cat", "zoe")))
                .isEmpty();
        assertThat(club.attendee(Club.ORGANISER).order(new Order.Award("zoe", Order.IMPLIED)))
                .isEmpty();
        lan.run(8);
        lan.crash(Club.ORGANISER);
        lan.heal();
        lan.run(10);

        assertThat(club.attendee("dan").progress.draw().decided())
                .singleElement()
                .matches(result -> result.winner().equals("zoe"));
    }

    @Test
    void ofTwoEqualHalvesTheOneWithTheOrganisersOrdersStays() {
        annBecomesTheStewardBefore(new Order.Pause(true));
        lan.cutOff("cat", "dan", Club.ORGANISER);
        lan.run(10);
        assertThat(club.attendee(Club.ORGANISER).order(new Order.Rename("cat", "zoe")))
                .isEmpty();
        assertThat(club.attendee(Club.ORGANISER).order(new Order.Pause(true))).isEmpty();
        lan.heal();
        lan.run(15);

        assertThat(club.running())
                .allMatch(member -> member.tournament().names().contains("zoe")
                        && member.tournament().proceedings().paused());
    }

    /** Nobody is ready, so nothing happens but what is ordered. */
    private void annBecomesTheStewardBefore(Order order) {
        Club.Attendee first = club.organise(TERMS, 0);
        for (String name : List.of("ann", "bob", "cat", "dan")) {
            club.withEntrants(name).attendee(name).member().intend(0, Intent.IDLE);
        }
        if (!(order instanceof Order.Seed || order instanceof Order.Begin)) {
            assertThat(first.order(new Order.Begin())).isEmpty();
        }
        if (order instanceof Order.Undo) {
            assertThat(first.order(new Order.Award("cat", Order.IMPLIED))).isEmpty();
        }
        lan.run(1);
        lan.crash(Club.ORGANISER);
        lan.run(5);
        club.organise(TERMS, 0);
        lan.run(2);
        assertThat(club.steward()).contains(club.attendee("ann"));
    }

    /** Ann signs this in place of her record, and vouches for it in her entry, until she has been replaced. */
    private void nobodyBelieves(UnaryOperator<Tournament> forgery) {
        Club.Attendee ann = club.attendee("ann");
        Tournament truth = ann.tournament();
        Tournament forged = forgery.apply(truth);
        assertThat(forged).isNotEqualTo(truth);
        ann.station.tamper = packet -> new Packet(packet.header(), lie(packet.message(), forged));

        lan.runUntil("ann is replaced", 15, () -> {
            assertThat(club.running()).map(Club.Attendee::tournament).containsOnly(truth);
            return !ann.member().isSteward();
        });
        ann.station.tamper = null;
        lan.run(2);
    }

    private static Message lie(Message message, Tournament forged) {
        if (message instanceof Entry told) {
            return new Entry(
                    told.name(),
                    told.kind(),
                    told.steward(),
                    told.stage(),
                    told.court(),
                    told.score(),
                    0,
                    0,
                    forged.mark(),
                    false,
                    false,
                    null,
                    TournamentForms.digestOf(forged));
        }
        return message instanceof TournamentReport told ? told.withOnly(forged) : message;
    }

    /** With the count of orders as it was, so that only the order's effect can betray it. */
    private static Tournament uncounted(Tournament after, Tournament before) {
        Proceedings done = after.proceedings();
        return new Tournament(
                after.terms(),
                after.entrants(),
                after.started(),
                after.results(),
                new Proceedings(
                        done.replays(),
                        done.called(),
                        done.paused(),
                        before.proceedings().orders()));
    }
}
