package squash.phone.guests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.court.Vec3;
import squash.sim.game.RuleSets;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

class GuestListTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final FakeSeats seats = new FakeSeats();
    private final GuestList guests = new GuestList(seats, new SplittableRandom(1), true);

    @Test
    void aPageIsShownTheCourtFromItsOwnSeat() {
        Page page = joined("south");
        pass(0.1);

        assertThat(seats.seated.values()).containsExactly("south");
        assertThat(page.last("Walls").get("width").asInt()).isEqualTo(640);
        assertThat(page.last("Positions").at("/players/1/path")).hasToString("[200,0,600,200,0,600]");
        JsonNode status = page.last("Status");
        assertThat(page.last("Welcome")
                        .get("palette")
                        .get(status.get("colour").asInt())
                        .get("name")
                        .asText())
                .isEqualTo("blue");
        assertThat(status.get("score").findValuesAsText("points")).containsExactly("3", "5");
        assertThat(status.get("offered")).hasToString("[\"READY\",\"FRESH_BALL\",\"SIT_OUT\"]");
        assertThat(page.all("Status"))
                .as("words that have not changed are not sent again")
                .hasSize(1);
    }

    @Test
    void aCallIsToldWithWhoseServeIsNext() {
        Page page = joined("south");
        var verdict = new Verdict(CourtTime.ZERO, Why.NOT_UP, FakeSeats.GUEST, null);
        seats.board = FakeSeats.board(
                Board.Phase.PLAY, serve(), new Call(1, new Id(3), 1, verdict, seats.board.seats(), Set.of()));
        pass(0.1);

        assertThat(page.last("Status").at("/call/words").asText()).isEqualTo("NOT UP");
        assertThat(page.last("Status").at("/call/tone").asText()).isEqualTo("GOOD");
        assertThat(page.last("Status").at("/prompt/words").asText()).isEqualTo("Your serve");
        assertThat(page.last("Status").get("offered")).map(JsonNode::asText).contains("LET", "OTHER_BOX");
    }

    @Test
    void aCaveIsSentWithItsRock() {
        seats.rules = RuleSets.of(Setup.cave(1));
        Page page = joined("south");
        pass(0.1);

        JsonNode rock = page.last("Walls").get("rock");
        assertThat(rock.size()).isPositive();
        for (int patch = 0; patch < rock.size(); patch += 6) {
            var middle = new Vec3(
                    rock.get(patch).asInt() + rock.get(patch + 3).asInt(),
                    0,
                    rock.get(patch + 2).asInt() + rock.get(patch + 5).asInt());
            assertThat(seats.rules.court().rock().canStandAt(middle.times(0.005)))
                    .isFalse();
        }
    }

    @Test
    void beingReadyLastsUntilTheMatchStarts() {
        Page page = joined("south");
        page.say("{'type':'Press','request':'READY'}");
        pass(0.3);
        assertThat(seats.intent().wishes().ready()).isTrue();
        assertThat(page.last("Status").get("asked")).hasToString("[\"READY\"]");

        seats.board = FakeSeats.board(Board.Phase.PLAY, serve());
        pass(0.1);
        assertThat(seats.intent().wishes().ready()).isFalse();
    }

    @Test
    void aPhoneCanAskForALetTheOtherBoxAndToSitOut() {
        seats.board = FakeSeats.board(Board.Phase.PLAY, serve());
        Page page = joined("south");
        Stream.of("OTHER_BOX", "SIT_OUT", "LET")
                .forEach(request -> page.say("{'type':'Press','request':'" + request + "'}"));

        assertThat(seats.intent().asking()).isEqualTo(LetRequest.NOW);
        pass(0.3);
        assertThat(seats.intent().asking()).isEqualTo(LetRequest.NO);
        assertThat(seats.intent().wishes().box()).isEqualTo(serve().box().other());
        assertThat(seats.intent().wishes().sitsOut()).isTrue();
    }

    @Test
    void aReleaseKeepsThePhonesOwnTimeAndATapThatComesInOneClumpStillSwings() {
        Page page = joined("south");
        page.thumbs(0, "'LOB'", null);
        page.thumbs(0, null, 12.5);
        assertThat(seats.intent().shot()).isEqualTo(Shot.LOB);

        pass(0.05);
        assertThat(seats.intent().shot()).isNull();
        assertThat(seats.intent().letGoAt()).isEqualTo(CourtTime.ofSeconds(12.5));
    }

    @Test
    void aPageWithNoSeatStaysByItsPingsAndEachIsAnswered() {
        var page = new Page();
        for (int second = 0; second < 10; second++) {
            page.say("{'type':'Ping','sent':" + second + "}");
            pass(1);
        }
        assertThat(page.dropped).isFalse();
        assertThat(page.all("Pong"))
                .map(pong -> pong.get("sent").asInt())
                .hasSize(10)
                .endsWith(8, 9);
    }

    @Test
    void silenceLetsGoAndThenDrops() {
        Page page = joined("south");
        page.thumbs(1, "'DRIVE'", null);
        pass(0.4);
        assertThat(seats.intent().direction().x()).isEqualTo(1);

        pass(0.2);
        assertThat(seats.intent()).isEqualTo(Intent.IDLE);
        assertThat(page.dropped).isFalse();
        pass(5);
        assertThat(page.dropped).isTrue();
    }

    @Test
    void aClosedPageLetsGoAtOnceAndHasItsSeatForAMinute() {
        Page page = joined("south");
        page.thumbs(1, "'DRIVE'", null);
        pass(0.1);
        page.visit.drop(seats.now);
        assertThat(seats.intent().shot()).isNull();
        assertThat(seats.intent().direction()).isEqualTo(Vec3.ZERO);

        pass(1);
        assertThat(seats.awaited).as("a reload stops no rally").isEmpty();
        Set<Integer> before = Set.copyOf(seats.seated.keySet());
        pass(58);
        assertThat(seats.awaited).containsExactly("south");
        Page again = comingBack(page.key());
        pass(2);
        assertThat(seats.seated.keySet()).isEqualTo(before).hasSize(1);

        again.visit.drop(seats.now);
        pass(61);
        assertThat(seats.seated).isEmpty();
        assertThat(comingBack(page.key()).last("Unseated").get("cause").asText())
                .isEqualTo("EXPIRED");
    }

    @Test
    void onlyTheKeyTakesASeatOverAndTheOldPageLosesIt() {
        Page first = joined("south");
        assertThat(comingBack("0".repeat(32)).all("Seated")).isEmpty();
        assertThat(first.all("Unseated")).isEmpty();

        comingBack(first.key());
        first.thumbs(1, null, null);
        assertThat(first.last("Unseated").get("cause").asText()).isEqualTo("MOVED");
        assertThat(seats.intent().direction()).isEqualTo(Vec3.ZERO);
    }

    @Test
    void aTakenNameAndAFullCourtAreSaidPlainly() {
        Page south = joined("south");
        assertThat(joined(" South ").refusal()).isEqualTo("The name “South” is taken. Choose another.");
        assertThat(joined("NORTH").refusal()).contains("is taken");
        IntStream.range(1, 16).forEach(number -> joined("guest " + number));
        assertThat(joined("late").refusal()).isEqualTo(GuestList.FULL);

        guests.refuse(Collections.min(seats.seated.keySet()), GuestList.FULL);
        assertThat(south.refusal()).isEqualTo(GuestList.FULL);
        assertThat(seats.seated).hasSize(15);
    }

    @Test
    void theEndFreesEverySeatAndTakesNobodyElse() {
        Page page = joined("south");
        guests.end("The invitation has ended.");
        page.say("{'type':'Join','name':'again','colour':0}");

        assertThat(page.refusal()).isEqualTo("The invitation has ended.");
        assertThat(seats.seated).isEmpty();
        assertThat(guests.open(page, seats.now)).isEmpty();
    }

    @Test
    void onlySoManyPagesAreOpen() {
        List<Page> pages =
                Stream.generate(Page::new).limit(GuestList.MAX_VISITS).toList();
        assertThat(guests.open(pages.get(0), seats.now)).isEmpty();

        pages.get(1).visit.drop(seats.now);
        assertThat(guests.open(pages.get(0), seats.now)).isPresent();
    }

    @Test
    void aFloodIsDroppedAndAPagesOwnRateIsNot() {
        Page page = joined("south");
        for (int tick = 0; tick < 400; tick++) {
            IntStream.range(0, 5).forEach(step -> page.thumbs(step / 4.0, null, null));
            pass(0.05);
        }
        assertThat(page.dropped).isFalse();

        IntStream.rangeClosed(0, Visit.MESSAGE_BURST).forEach(step -> page.thumbs(1, null, null));
        assertThat(page.dropped).isTrue();
        assertThat(seats.intent().direction()).isEqualTo(Vec3.ZERO);
    }

    @Test
    void comingAndGoingOverAndOverIsHeldBack() {
        var seatings = new ArrayList<JsonNode>();
        for (int tries = 0; tries < 200; tries++) {
            Page page = joined("south");
            page.say("{'type':'Quit'}");
            page.visit.drop(seats.now);
            seatings.addAll(page.all("Seated"));
        }
        assertThat(seatings).hasSize(32);
    }

    @Test
    void aPageThatReadsNothingIsSentNothingMoreAndThenDropped() {
        Page page = joined("south");
        page.backlog = 1;
        for (int tick = 0; tick < 110; tick++) {
            page.thumbs(0, null, null);
            pass(0.05);
        }
        assertThat(page.all("Positions")).isEmpty();
        assertThat(page.dropped).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "{}",
                "{'type':'Seated','key':''}",
                "{'type':'Quit'}{}",
                "{'type':'ComeBack','key':null}",
                "{'type':'Join','name':' ','colour':0}",
                "{'type':'Join','name':null,'colour':0}",
                "{'type':'Join','name':'a','colour':16}",
                "{'type':'Press','request':0}",
                "{'type':'Thumbs','x':1}",
                "{'type':'Thumbs','x':2,'z':0,'shot':null,'letGoAt':null,'assist':true}",
                "{'type':'Thumbs','x':'NaN','z':0,'shot':null,'letGoAt':null,'assist':true}",
                "{'type':'Thumbs','x':0,'z':0,'shot':'SMASH','letGoAt':null,'assist':true}",
                "{'type':'Thumbs','x':0,'z':0,'shot':null,'letGoAt':1e999,'assist':true}"
            })
    void nonsenseIsDropped(String text) {
        Page page = joined("south");
        page.say(text);

        assertThat(page.dropped).isTrue();
        assertThat(seats.intents).isEmpty();
    }

    @Property(tries = 200, seed = "1")
    void anyNameIsSeatedAsPlainTextOrRefused(@ForAll String name) throws JsonProcessingException {
        var others = new GuestListTest();
        Page page = others.new Page();
        page.visit.hear(JSON.writeValueAsString(Map.of("type", "Join", "name", name, "colour", 1)), others.seats.now);

        assertThat(others.seats.seated.values()).allMatch(seated -> seated.equals(Names.tidy(name)));
        assertThat(page.dropped).isEqualTo(others.seats.seated.isEmpty());
    }

    private static Start.Serve serve() {
        return new Start.Serve(List.of(FakeSeats.GUEST), List.of(FakeSeats.HOST), ServiceBox.LEFT, true);
    }

    private Page joined(String name) {
        var page = new Page();
        page.say("{'type':'Join','name':'" + name + "','colour':1}");
        return page;
    }

    private Page comingBack(String key) {
        var page = new Page();
        page.say("{'type':'ComeBack','key':'" + key + "'}");
        return page;
    }

    private void pass(double seconds) {
        for (long ticks = Math.round(seconds / GuestList.TICK_SECONDS); ticks > 0; ticks--) {
            seats.now += GuestList.TICK_SECONDS;
            guests.tick(seats.now);
        }
    }

    private final class Page implements PageLink {
        final List<JsonNode> heard = new ArrayList<>();
        final Visit visit = guests.open(this, seats.now).orElseThrow();
        int backlog;
        boolean dropped;

        void say(String text) {
            visit.hear(text.replace('\'', '"'), seats.now);
        }

        void thumbs(double x, @Nullable String shot, @Nullable Double letGoAt) {
            say("{'type':'Thumbs','x':" + x + ",'z':0,'shot':" + shot + ",'letGoAt':" + letGoAt + ",'assist':true}");
        }

        List<JsonNode> all(String type) {
            return heard.stream()
                    .filter(message -> message.get("type").asText().equals(type))
                    .toList();
        }

        JsonNode last(String type) {
            return all(type).get(all(type).size() - 1);
        }

        String key() {
            return last("Seated").get("key").asText();
        }

        String refusal() {
            return last("Unseated").get("words").asText();
        }

        @Override
        public void send(String text) {
            try {
                heard.add(JSON.readTree(text));
            } catch (JsonProcessingException e) {
                throw new AssertionError(text, e);
            }
        }

        @Override
        public int backlog() {
            return backlog;
        }

        @Override
        public void close() {}

        @Override
        public void drop() {
            dropped = true;
        }
    }
}
