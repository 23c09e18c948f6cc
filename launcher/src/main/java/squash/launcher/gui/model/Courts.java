package squash.launcher.gui.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.net.protocol.CourtListing;
import squash.net.protocol.OtherVersionCourt;
import squash.net.wire.message.Announce;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.court.Names;

/** The courts that are heard, and where the user wants to go: to one of them, or to an address that they typed. */
public final class Courts extends Model {
    /** A name that is sure to come through every shell and code page. Any other court goes by its id. */
    private static final Pattern PLAIN_NAME = Pattern.compile("\\w[\\w '.-]*");

    private static final Pattern ADDRESS = Pattern.compile("\\w[\\w.-]*(:\\d+)?");

    /** A round trip that has changed by less than this, or by less than a quarter, has not changed. */
    private static final double JITTER_MS = 2;

    private List<CourtListing> inTheLobby = List.of();
    private List<CourtListing> atTheAddress = List.of();
    private List<OtherVersionCourt> otherVersions = List.of();
    private String askedAt = "";
    private List<CourtListing> all = List.of();
    private Id picked = Id.NOBODY;
    private String address = "";
    private String awaited = "";
    private String passphrase = "";

    public void update(List<CourtListing> heard) {
        inTheLobby = heard;
        merge();
    }

    void updateOtherVersions(List<OtherVersionCourt> heard) {
        if (!heard.equals(otherVersions)) {
            otherVersions = heard;
            changed();
        }
    }

    /** They cannot be chosen. */
    public List<OtherVersionCourt> otherVersions() {
        return otherVersions;
    }

    /** What the machine at this address has answered. */
    public void update(String asked, List<CourtListing> heard) {
        boolean sameCourts = asked.equals(askedAt) && idsOf(heard).equals(idsOf(atTheAddress));
        askedAt = asked;
        atTheAddress = heard;
        merge();
        if (!sameCourts) {
            changed();
        }
    }

    /**
     * Courts keep their places, so that none moves from under the mouse. New ones go last. An answer that brings no
     * news changes nothing, so that an idle launcher paints nothing.
     */
    private void merge() {
        var fresh = new LinkedHashMap<Id, CourtListing>();
        Stream.concat(inTheLobby.stream(), atTheAddress.stream())
                .forEach(court -> fresh.putIfAbsent(court.court(), court));
        var next = new ArrayList<CourtListing>();
        for (CourtListing old : all) {
            CourtListing court = fresh.remove(old.court());
            if (court != null) {
                next.add(isNews(court, old) ? court : old);
            }
        }
        next.addAll(fresh.values());
        for (CourtListing court : fresh.values()) {
            if (!awaited.isEmpty() && court.name().equals(awaited) && court.locked() == isPrivate()) {
                picked = court.court();
                awaited = "";
            }
        }
        if (!next.equals(all)) {
            all = List.copyOf(next);
            changed();
        }
    }

    private static boolean isNews(CourtListing court, CourtListing old) {

        double jitterMs = old.roundTripMs() == 0 ? 0 : Math.max(JITTER_MS, old.roundTripMs() / 4);
        return Math.abs(court.roundTripMs() - old.roundTripMs()) > jitterMs
                || !court.address().equals(old.address())
                || court.locked() != old.locked()
                || !gistOf(court).equals(gistOf(old));
    }

    /** All that an announcement says, but for whose query it answers. */
    private static List<Object> gistOf(CourtListing court) {
        Announce.Cover cover = court.cover();
        return List.of(
                cover.name(),
                cover.setup(),
                cover.players(),
                cover.balls(),
                court.announce().map(told -> List.of(told.players(), told.waiting(), told.resting(), told.balls())));
    }

    public void choose(Id court) {
        picked = court;
        awaited = "";
        address = idsOf(atTheAddress).contains(court) ? address : "";
        changed();
    }

    /** The user has started a court of this name, which is chosen from now on. */
    public void host(String name, String itsPassphrase) {
        picked = Id.NOBODY;
        awaited = name;
        address = "";
        keepTo(itsPassphrase);
    }

    /** The process that was to host this court has ended. */
    public void giveUpOn(String name) {
        if (awaited.equals(name)) {
            awaited = "";
            changed();
        }
    }

    /** With a passphrase, nothing leads to an open court but the user's own choice of it. An empty one ends that. */
    public void keepTo(String given) {
        passphrase = given;
        if (isPrivate() && all.stream().anyMatch(court -> court.court().equals(picked) && !court.locked())) {
            picked = Id.NOBODY;
        }
        changed();
    }

    /** That of the court that the user last hosted or played on, or empty. */
    public String passphrase() {
        return passphrase;
    }

    public void typeAddress(String text) {
        address = text.strip();
        changed();
    }

    public List<CourtListing> all() {
        return all;
    }

    /** The one that the user picked or hosted, while it lasts. While an address is typed, one of those there. */
    public Optional<CourtListing> picked() {
        List<CourtListing> among = all.stream()
                .filter(court -> address.isEmpty()
                        || (address.equals(askedAt) && idsOf(atTheAddress).contains(court.court())))
                .toList();
        return among.stream()
                .filter(court -> court.court().equals(picked))
                .findFirst()
                .or(() -> address.isEmpty()
                        ? Optional.empty()
                        : among.stream().min(Comparator.comparing(court -> isPrivate() && !court.locked())));
    }

    /** The court for a role: the picked one, and else the first that will do. */
    public Optional<CourtListing> chosen() {
        return picked().or(() -> all.stream()
                .filter(court -> address.isEmpty() && awaited.isEmpty() && (court.locked() || !isPrivate()))
                .filter(Courts::takesGuests)
                .findFirst());
    }

    /** Where the only courts are private, a guest is asked for a passphrase, and does not split the party. */
    public PlayDestination destination() {
        Optional<CourtListing> court = picked().filter(Courts::takesGuests);
        List<CourtListing> joinable = all.stream().filter(Courts::takesGuests).toList();
        if (court.isPresent()) {
            return new PlayDestination.Listed(court.get());
        } else if (!address.isEmpty()) {
            return new PlayDestination.Unanswered();
        } else if (!awaited.isEmpty()) {
            return new PlayDestination.Own(awaited);
        } else if (isPrivate()
                || joinable.isEmpty()
                || joinable.stream().anyMatch(other -> !other.locked() && isInTheLobby(other))) {
            return new PlayDestination.Anywhere(isPrivate(), !joinable.isEmpty());
        }
        return new PlayDestination.Listed(joinable.get(0));
    }

    /** A tournament's courts are for those whom its draw sends there. */
    public static boolean takesGuests(CourtListing court) {
        return !court.setup().tournament();
    }

    /** What stands in the field, right or wrong. */
    public String typed() {
        return address;
    }

    public Optional<String> address() {
        return Optional.of(address).filter(ADDRESS.asMatchPredicate());
    }

    public boolean isAddressWrong() {
        return !address.isEmpty() && address().isEmpty();
    }

    /** Whether the typed address is being asked, and has no court to tell of. */
    public boolean isUnanswered() {
        return !address.isEmpty() && address.equals(askedAt) && atTheAddress.isEmpty();
    }

    /** Whether it can be heard without its address, as a recording needs. */
    public boolean isInTheLobby(CourtListing court) {
        return idsOf(inTheLobby).contains(court.court());
    }

    /** Players and balls each have their own 16 colours. */
    public Set<Colour> takenFor(StartRole role) {
        return chosen().flatMap(CourtListing::announce).stream()
                .flatMap(court -> role == StartRole.BALL
                        ? court.balls().stream()
                        : court.players().stream().map(Announce.Player::colour))
                .collect(Collectors.toSet());
    }

    /** This name, or the same with a number, so that a new court is not taken for one that is there already. */
    public String unused(String wanted) {
        return Names.unused(wanted, name -> namesakes(name) > 0 || name.equalsIgnoreCase(awaited));
    }

    /** The arguments that lead a joiner to the chosen court, the typed address or the court that is awaited. */
    List<String> options() {
        return chosen().map(this::options)
                .or(() -> address().map(List::of))
                .orElse(awaited.isEmpty() ? List.of() : List.of("--court=" + awaited));
    }

    List<String> options(CourtListing court) {
        String name = court.name();
        String handle = namesakes(name) == 1 && PLAIN_NAME.matcher(name).matches()
                ? name
                : court.court().toString();
        return idsOf(atTheAddress).contains(court.court())
                ? List.of(askedAt, "--court=" + handle)
                : List.of("--court=" + handle);
    }

    private boolean isPrivate() {
        return !passphrase.isEmpty();
    }

    private long namesakes(String name) {
        return all.stream().filter(other -> other.name().equalsIgnoreCase(name)).count();
    }

    private static List<Id> idsOf(List<CourtListing> courts) {
        return courts.stream().map(CourtListing::court).toList();
    }
}
