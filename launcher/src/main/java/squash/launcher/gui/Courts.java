package squash.launcher.gui;

import java.util.ArrayList;
import java.util.Comparator;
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

    private final List<Runnable> listeners = new ArrayList<>();
    private List<Listing> all = List.of();
    private Id picked = Id.NOBODY;
    private String address = "";

    /** Courts keep their places, so that none moves from under the mouse. New ones go last. */
    void update(List<Listing> heard) {
        List<Id> order = all.stream().map(Listing::court).toList();
        all = heard.stream()
                .sorted(Comparator.comparingInt(
                        court -> order.contains(court.court()) ? order.indexOf(court.court()) : order.size()))
                .toList();
        listeners.forEach(Runnable::run);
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
