package squash.launcher.gui;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.net.role.Listing;
import squash.net.wire.Announce;
import squash.sim.court.Colour;
import squash.sim.court.Id;

/** The courts that are heard, and where the user wants to go: to one of them, or to an address that they typed. */
final class Courts {
    /** A name that is sure to come through every shell and code page. Any other court goes by its id. */
    private static final Pattern PLAIN_NAME = Pattern.compile("\\w[\\w '.-]*");

    private static final Pattern ADDRESS = Pattern.compile("\\w[\\w.-]*(:\\d+)?");

    /** A round trip that has changed by less than this, or by less than a quarter, has not changed. */
    private static final double JITTER_MS = 2;

    private final List<Runnable> listeners = new ArrayList<>();
    private List<Listing> all = List.of();
    private Id picked = Id.NOBODY;
    private String address = "";

    /**
     * Courts keep their places, so that none moves from under the mouse. New ones go last. An answer that brings no
     * news changes nothing, so that an idle launcher paints nothing.
     */
    void update(List<Listing> heard) {
        var fresh = new LinkedHashMap<Id, Listing>();
        heard.forEach(court -> fresh.put(court.court(), court));
        var next = new ArrayList<Listing>();
        for (Listing old : all) {
            Listing court = fresh.remove(old.court());
            if (court != null) {
                next.add(isNews(court, old) ? court : old);
            }
        }
        next.addAll(fresh.values());
        if (!next.equals(all)) {
            all = List.copyOf(next);
            listeners.forEach(Runnable::run);
        }
    }

    private static boolean isNews(Listing court, Listing old) {
        Announce now = court.announce();
        Announce before = old.announce();
        double jitterMs = old.roundTripMs() == 0 ? 0 : Math.max(JITTER_MS, old.roundTripMs() / 4);
        return Math.abs(court.roundTripMs() - old.roundTripMs()) > jitterMs
                || !court.address().equals(old.address())
                || court.locked() != old.locked()
                || !now.name().equals(before.name())
                || !now.setup().equals(before.setup())
                || !now.players().equals(before.players())
                || !now.balls().equals(before.balls());
    }

    void choose(Id court) {
        picked = court;
        address = "";
        listeners.forEach(Runnable::run);
    }

    void typeAddress(String text) {
        address = text.strip();
        listeners.forEach(Runnable::run);
    }

    /** Runs this now, and after each change. */
    void follow(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    List<Listing> all() {
        return all;
    }

    /** The one that the user picked, while it lasts, and else the first. None while an address is typed. */
    Optional<Listing> chosen() {
        return all.stream()
                .filter(court -> court.court().equals(picked))
                .findFirst()
                .or(() -> all.stream().findFirst())
                .filter(court -> address.isEmpty());
    }

    Optional<String> address() {
        return Optional.of(address).filter(ADDRESS.asMatchPredicate());
    }

    boolean isAddressWrong() {
        return !address.isEmpty() && address().isEmpty();
    }

    /** Players and balls each have their own 16 colours. */
    Set<Colour> takenFor(Role role) {
        return chosen().map(Listing::announce).stream()
                .flatMap(court -> role == Role.BALL
                        ? court.balls().stream()
                        : court.players().stream().map(Announce.Player::colour))
                .collect(Collectors.toSet());
    }

    /** The arguments that lead a joiner there. */
    List<String> options() {
        return Stream.concat(address().stream(), chosen().map(court -> "--court=" + handleOf(court)).stream())
                .toList();
    }

    private String handleOf(Listing court) {
        String name = court.announce().name();
        long namesakes = all.stream()
                .filter(other -> other.announce().name().equalsIgnoreCase(name))
                .count();
        return namesakes == 1 && PLAIN_NAME.matcher(name).matches()
                ? name
                : court.court().toString();
    }
}
