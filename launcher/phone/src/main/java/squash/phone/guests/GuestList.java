package squash.phone.guests;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.random.RandomGenerator;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.Timing;
import squash.net.protocol.transport.TokenBucket;
import squash.net.wire.message.Member;
import squash.phone.guests.ToPage.Cause;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Names;

/** Who has come by an invitation. Any thread may call it, with the time in seconds on one monotonic clock. */
public final class GuestList {
    public static final double TICK_SECONDS = 0.05;
    static final String FULL = "The court is full.";

    static final int MAX_VISITS = 48;

    /** A page that has been silent for this long has its thumbs lifted. */
    static final double LET_GO_SECONDS = 0.5;

    /** One that has been silent for this long, or has read nothing, is dropped. */
    static final double DROP_SECONDS = 5;

    /** The game waits for a phone that has had no page for this long, which is longer than a reload takes. */
    static final double AWAY_SECONDS = 2;

    /** Clear of the seats of a window's own people. */
    private static final int FIRST_SEAT = 100;

    private static final int KEY_BYTES = 16;

    /** Over all pages. Each seat that is taken costs the court a new roster. */
    private final TokenBucket seatings = new TokenBucket(2 * Member.MAX_OF_A_KIND, 1);

    private final PhoneSeats seats;
    private final RandomGenerator keys;

    /** Written at once, so that the first guest does not wait while the codec is loaded. */
    private final String welcome;

    private final List<Visit> visits = new CopyOnWriteArrayList<>();
    private final List<PhonePlayer> players = new CopyOnWriteArrayList<>();
    private final Map<PhonePlayer, Double> awaySince = new HashMap<>();
    private int nextSeat = FIRST_SEAT;

    private boolean ended;

    /** Nobody may be able to guess what {@code keys} gives. */
    public GuestList(PhoneSeats seats, RandomGenerator keys, boolean offersTheJar) {
        this.seats = seats;
        this.keys = keys;
        welcome = PageCodec.write(new ToPage.Welcome(Palette.paints(), offersTheJar));
    }

    /** Empty if it takes no more. */
    public synchronized Optional<Visit> open(PageLink link, double now) {
        if (ended || visits.size() >= MAX_VISITS) {
            return Optional.empty();
        }
        var visit = new Visit(this, link, now);
        visits.add(visit);
        link.send(welcome);
        return Optional.of(visit);
    }

    public int seated() {
        return players.size();
    }

    /** For one thread, every {@link #TICK_SECONDS}. */
    public void tick(double now) {
        missTheGone(now);

        var texts = new IdentityHashMap<ScreenUpdate, String>();
        for (Visit visit : visits) {
            PageFeed feed = visit.feed;
            boolean flows = visit.link.backlog() == 0;
            visit.flowedAt = flows ? now : visit.flowedAt;

            if (now - Math.min(visit.heardAt, visit.flowedAt) > DROP_SECONDS) {
                visit.drop(now);
            } else if (feed != null) {
                if (now - visit.heardAt > LET_GO_SECONDS) {
                    feed.player.hold(FromPage.Thumbs.OFF, now);
                }
                if (flows) {
                    feed.show(
                            seats,
                            (update, moment) -> texts.computeIfAbsent(
                                    update, first -> PageCodec.write(CourtPicture.positions(moment))));
                }
            }
        }
        players.forEach(player -> player.follow(now));
    }

    /** The seat is no longer that phone's, for a reason that its page shows. */
    public synchronized void refuse(int seat, String words) {
        players.stream().filter(player -> player.seat == seat).findFirst().ifPresent(player -> {
            unseatPagesOf(player, Cause.REFUSED, words);
            remove(player);
        });
    }

    /** Every phone leaves the court, and is told these words. */
    public synchronized void end(String words) {
        ended = true;
        for (Visit visit : visits) {
            visit.feed = null;
            visit.say(new ToPage.Unseated(Cause.ENDED, words));
            visit.link.close();
        }
        visits.clear();
        players.forEach(this::remove);
    }

    synchronized void answer(Visit visit, FromPage message, double now) {
        PageFeed feed = visit.feed;
        if (feed != null && message instanceof FromPage.Quit) {
            visit.feed = null;
            remove(feed.player);
        } else if (feed != null && message instanceof FromPage.KnockUp knockUp) {
            seats.knockUp(feed.player.seat, knockUp.wanted());
        } else if (feed == null && visits.contains(visit)) {
            if (message instanceof FromPage.Join join) {
                join(visit, Names.tidy(join.name()), Palette.at(join.colour()), now);
            } else if (message instanceof FromPage.ComeBack back) {
                players.stream()
                        .filter(player -> MessageDigest.isEqual(
                                player.key.getBytes(StandardCharsets.UTF_8),
                                back.key().getBytes(StandardCharsets.UTF_8)))
                        .findFirst()
                        .ifPresentOrElse(
                                player -> attach(visit, player, now),
                                () -> visit.say(new ToPage.Unseated(
                                        Cause.EXPIRED, "Your seat is no longer kept. Join again.")));
            }
        }
    }

    synchronized void part(Visit visit, double now) {
        PageFeed feed = visit.feed;
        visit.feed = null;
        visits.remove(visit);
        if (feed != null) {
            awaySince.put(feed.player, now);
            feed.player.hold(FromPage.Thumbs.OFF, now);
        }
    }

    private void join(Visit visit, String name, Colour colour, double now) {
        // Where seats are kept for long, a phone that has lost its key can get in by its name.
        players.stream()
                .filter(player -> goesBy(player, name) && awaySeconds(player, now) > Timing.SEAT_KEPT)
                .forEach(this::remove);
        if (seats.isTaken(name) || players.stream().anyMatch(player -> player.name.equalsIgnoreCase(name))) {
            visit.say(new ToPage.Unseated(Cause.REFUSED, "The name “" + name + "” is taken. Choose another."));
        } else if (players.size() >= Member.MAX_OF_A_KIND) {
            visit.say(new ToPage.Unseated(Cause.REFUSED, FULL));
        } else if (!seatings.take(CourtTime.ofSeconds(now))) {
            visit.say(new ToPage.Unseated(Cause.REFUSED, "Too many are joining at once. Try again."));
        } else {
            var key = new byte[KEY_BYTES];
            keys.nextBytes(key);
            var player = new PhonePlayer(nextSeat++, HexFormat.of().formatHex(key), name, colour, seats, now);
            players.add(player);

            attach(visit, player, now);
        }
    }

    /** An organiser may have mended the name that they typed. */
    private boolean goesBy(PhonePlayer player, String name) {
        return player.name.equalsIgnoreCase(name)
                || seats.placeOf(player.seat)
                        .name()
                        .filter(name::equalsIgnoreCase)
                        .isPresent();
    }

    private void attach(Visit visit, PhonePlayer player, double now) {
        unseatPagesOf(player, Cause.MOVED, "Your seat has gone to another page of this phone.");
        awaySince.remove(player);
        player.sitDown();
        seats.knockUp(player.seat, false);
        player.hold(FromPage.Thumbs.OFF, now);
        visit.say(new ToPage.Seated(player.key));
        visit.feed = new PageFeed(player, visit.link);
    }

    private void unseatPagesOf(PhonePlayer player, Cause cause, String words) {
        for (Visit visit : visits) {
            PageFeed feed = visit.feed;
            if (feed != null && feed.player == player) {
                visit.feed = null;
                visit.say(new ToPage.Unseated(cause, words));
            }
        }
    }

    private synchronized void missTheGone(double now) {
        for (PhonePlayer player : players) {
            if (awaySeconds(player, now) > seats.keptSeconds()) {
                remove(player);
            } else if (awaySeconds(player, now) > AWAY_SECONDS) {
                player.stepAway();
            }
        }
    }

    private double awaySeconds(PhonePlayer player, double now) {
        return now - awaySince.getOrDefault(player, now);
    }

    private void remove(PhonePlayer player) {
        players.remove(player);
        awaySince.remove(player);
        seats.unseat(player.seat);
    }
}
