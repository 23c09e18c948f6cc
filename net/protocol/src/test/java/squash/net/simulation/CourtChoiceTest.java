package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.GameWish;
import squash.net.protocol.Plan;
import squash.sim.court.Id;
import squash.sim.rules.Setup;

/** Which court a process goes to, given a name or a game. */
class CourtChoiceTest {
    private static final String NIGHT = "Friday evening club night, court ";

    @ParameterizedTest
    @EnumSource
    void playJoinsOnlyACourtThatHasEachOptionThatWasGiven(GameWish.Option option) {
        Setup usual =
                switch (option) {
                    case ROUND, COLLIDE, SEED -> Plans.CAVE.inRoundsOf(120);
                    default -> Plans.MATCH;
                };
        Plan.Host asked =
                switch (option) {
                    case RULES -> host(Plans.DOUBLES);
                    case POINTS -> host(Setup.match(5, 2, Setup.Bounce.LIVELY));
                    case GAMES -> host(Setup.match(11, 1, Setup.Bounce.LIVELY));
                    case BOUNCE -> host(Setup.match(11, 2, Setup.Bounce.PRO));
                    case INTERFERENCE -> host(Plans.MATCH.callingInterference(true));
                    case HANDICAP -> host(Plans.MATCH.withHandicap(true));
                    case ROUND -> host(Plans.CAVE.inRoundsOf(30));
                    case COLLIDE -> host(Plans.CAVE.inRoundsOf(120).colliding(true));
                    case SEED -> host(Setup.cave(5).inRoundsOf(120));
                    case SHARE_BOTS -> host(Plans.MATCH.sharingBots(true));
                    case BOTS -> new Plan.Host("own", usual, 1, 1, 1, false);
                    case BALLS -> new Plan.Host("own", usual, 1, 2, 1, true);
                    case SKILL -> new Plan.Host("own", usual, 1, 1, 5, true);
                };
        var lan = SimulatedLan.seeded(1);
        Station first = lan.join("first", Plans.play("first", usual));

        Station easy = lan.join("easy", playing("easy", asked));
        Station choosy = lan.join("choosy", Plans.asking(playing("choosy", asked), option));
        Station alike = lan.join("alike", Plans.asking(playing("alike", asked), GameWish.Option.values()));
        lan.run(2);

        assertThat(easy.all(CourtEvent.Ready.class).get(0).court())
                .isEqualTo(first.all(CourtEvent.Ready.class).get(0).court());
        assertThat(choosy.all(CourtEvent.Ready.class))
                .singleElement()
                .extracting(CourtEvent.Ready::courtName)
                .isEqualTo("own");
        assertThat(choosy.notes)
                .contains("the court \"first's court\" differs in --" + option.label() + ", so hosting another.");
        assertThat(alike.ready().court()).isEqualTo(choosy.ready().court());
    }

    @Property(tries = 10, seed = "1")
    void longNamesThatBeginAlikeLeadToTheirOwnCourts(@ForAll long seed) {
        var lan = SimulatedLan.seeded(seed).delaying(0.002, 0.01);
        List<Station> courts = List.of(lan.join("one", terrain(NIGHT + 1)), lan.join("two", terrain(NIGHT + 2)));

        for (int number = 1; number <= 2; number++) {
            Station guest = lan.join("guest" + number, Plans.at(Plans.ball(), NIGHT + number));
            assertThat(guest.ready().court())
                    .isEqualTo(courts.get(number - 1).ready().court());
            assertThat(guest.ready().courtName()).isEqualTo(NIGHT + number);
        }
    }

    @Property(tries = 20, seed = "1")
    void aNameThatTwoCourtsHaveIsRefusedWithTheirIds(@ForAll long seed) {
        var lan = SimulatedLan.seeded(seed).delaying(0.002, 0.05);
        Id one = lan.join("one", terrain("hall")).ready().court();
        Id two = lan.join("two", terrain("Hall")).ready().court();

        Station guest = lan.start("guest", Plans.at(Plans.play("guest", Plans.ARCADE), "hall"));
        lan.runUntil("it gives up", 6, () -> guest.failure != null);

        assertThat(guest.events).isEmpty();
        assertThat(guest.failure).contains("2 courts have the same name", one.toString(), two.toString());
        assertThat(lan.join("by id", Plans.at(Plans.ball(), two.toString()))
                        .ready()
                        .court())
                .isEqualTo(two);
    }

    @Property(tries = 20, seed = "1")
    void friendsWhoAskForOneNameWithinMomentsAllMeet(@ForAll long seed) {
        var lan = SimulatedLan.seeded(seed).delaying(0.002, 0.01);
        var gaps = new SplittableRandom(seed);
        for (int friend = 0; friend < 5; friend++) {
            lan.start("p" + friend, Plans.at(playing("p" + friend, host(Plans.MATCH)), "own"));
            lan.run(friend == 0 ? 0 : gaps.nextDouble(0.5));
        }

        lan.run(8);

        assertThat(lan.stations)
                .allSatisfy(station -> assertThat(station.court().players()).hasSize(5));
    }

    private static Plan.Host host(Setup setup) {
        return new Plan.Host("own", setup, 1, 1, 1, true);
    }

    private static Plan playing(String name, Plan.Host host) {
        return new Plan(host, Plans.person(name).guests(), Plan.Wanted.ANY, null, 0);
    }

    private static Plan terrain(String name) {
        return new Plan(new Plan.Host(name, Plans.ARCADE, 0, 0, 3, false), List.of(), Plan.Wanted.ANY, null, 0);
    }
}
