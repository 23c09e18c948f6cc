package squash.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What ten house bots cost a host and its five players, when the host runs them and when it shares them out. */
final class Sharing {
    static final int HOSTS = 6;
    static final List<String> HEAD = List.of(
            "Ten bots",
            "Host, % of a core",
            "Host, kB/s sent",
            "Each player, % of a core",
            "Each player, kB/s sent",
            "Bots that each player runs");

    private static final int SETTLE_SECONDS = 20;
    private static final int SECONDS = 45;
    private static final Pattern HANDOVER = Pattern.compile("\"id\":\"(\\w+)\",\"to\":\"(\\w+)\"");
    private static final Pattern OWN_ID = Pattern.compile("\"id\":\"(\\w+)\"");

    private Sharing() {}

    static void measure() throws IOException, InterruptedException {
        measure("at the host", "");
        measure("shared", " --share-bots");
    }

    private static void measure(String label, String option) throws IOException, InterruptedException {
        var guests = new ArrayList<>(
                Hosts.fill(1, 1, Contender.squash(0, "terrain 6 10 14 6 --seed 1 --balls 3 --bots 10" + option)));
        guests.addAll(Hosts.fill(2, HOSTS, Contender.squash(0, "bot")));
        TimeUnit.SECONDS.sleep(SETTLE_SECONDS);
        Usage usage = Usage.over(SECONDS, guests);
        var cpu = new Sample();
        var sent = new Sample();
        usage.cpuPercent().subList(1, HOSTS).forEach(cpu::add);
        usage.kilobytesEach().subList(1, HOSTS).forEach(sent::add);
        Table.row(label, usage.cpuPercent().get(0), usage.kilobytesEach().get(0), cpu, sent, shares(guests));
        int upsets = Match.upsets(guests);
        Hosts.killAll(guests);
        if (upsets > 0) {
            throw new IllegalStateException(upsets + " lines told of a member who left, a take-over or a gap");
        }
    }

    /** At the end, as the host has told it. */
    private static String shares(List<Guest> guests) {
        Map<String, String> runners = new HashMap<>();
        for (String line : guests.get(0).events("handover")) {
            Matcher handover = find(HANDOVER, line);
            runners.put(handover.group(1), handover.group(2));
        }
        return guests.subList(1, HOSTS).stream()
                .map(player -> find(OWN_ID, player.events("ready").get(0)).group(1))
                .map(id -> Long.toString(
                        runners.values().stream().filter(id::equals).count()))
                .collect(Collectors.joining(", "));
    }

    private static Matcher find(Pattern pattern, String line) {
        Matcher matcher = pattern.matcher(line);
        if (!matcher.find()) {
            throw new IllegalStateException("no " + pattern + " in " + line);
        }
        return matcher;
    }
}
