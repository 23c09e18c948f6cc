package squash.bench;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A match between real processes: the terrain on host 1, the ball on 2, and a bot on each of 3 and 4. */
record Match(Guest terrain, Guest ball, Guest ann, Guest bob) {
    static final int HOSTS = 4;

    private static final Pattern SCORE = Pattern.compile("\"score\":\\{\"\\w+\":(\\d+),\"\\w+\":(\\d+)}");

    static Match start(int court, String options) throws IOException, InterruptedException {
        Guest terrain = new Guest(1, Contender.squash(court, "terrain --rules match --bounce pro " + options)).ready();
        Guest ann = new Guest(3, Contender.squash(court, "bot --name ann --skill 4")).ready();
        Guest bob = new Guest(4, Contender.squash(court, "bot --name bob --skill 2")).ready();
        return new Match(terrain, new Guest(2, Contender.squash(court, "ball")).ready(), ann, bob);
    }

    List<Guest> all() {
        return List.of(terrain, ball, ann, bob);
    }

    /** Whether these have all made the calls that the first has made by now, and each call added one point. */
    static boolean agree(List<Guest> guests) throws InterruptedException {
        List<String> calls = guests.get(0).events("call");
        int points = 0;
        for (String call : calls) {
            points += call.contains("\"why\":\"let\"") ? 0 : 1;
            Matcher score = SCORE.matcher(call);
            if (!score.find() || Integer.parseInt(score.group(1)) + Integer.parseInt(score.group(2)) != points) {
                return false;
            }
        }
        for (Guest guest : guests) {
            guest.await(calls.get(calls.size() - 1));
            if (Collections.indexOfSubList(guest.events("call"), calls) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Waits for the first call that has this text. */
    void awaitCall(String text) throws InterruptedException {
        for (int calls = 1; ann.events("call").stream().noneMatch(call -> call.contains(text)); calls++) {
            ann.await("\"event\":\"call\"", calls);
        }
    }

    long lets() {
        return ann.events("call").stream()
                .filter(call -> call.contains("\"why\":\"let\""))
                .count();
    }

    /** How often any of these told of a member who left, a take-over or a gap. */
    static int upsets(List<Guest> guests) {
        return guests.stream()
                .flatMap(guest -> Stream.of("left", "takeover", "gap").map(guest::events))
                .mapToInt(List::size)
                .sum();
    }
}
