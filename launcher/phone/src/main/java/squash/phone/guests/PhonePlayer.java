package squash.phone.guests;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import squash.net.protocol.ScreenUpdate;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.view.feed.Moment;
import squash.view.input.PlayerControls;
import squash.view.input.RefereeRequests;
import squash.view.settings.Action;

/** The person at one seat, whichever page they are on, or while they are on none. */
final class PhonePlayer {
    /** Wi-Fi may bring a press and its release together. The athlete is shown the press for this long. */
    private static final double SHORTEST_PRESS_SECONDS = 0.02;

    final int seat;
    final String key;
    final String name;
    final Colour colour;

    private final PhoneSeats seats;
    private final RefereeRequests requests = new RefereeRequests();
    private FromPage.Thumbs thumbs = FromPage.Thumbs.OFF;
    private Intent told = Intent.IDLE;
    private double pressedAt = Double.NEGATIVE_INFINITY;
    private double steeredAt;
    private boolean seated;

    PhonePlayer(int seat, String key, String name, Colour colour, PhoneSeats seats, double now) {
        this.seat = seat;
        this.key = key;
        this.name = name;
        this.colour = colour;
        this.seats = seats;
        steeredAt = now;
    }

    synchronized void hold(FromPage.Thumbs next, double now) {
        if (!next.equals(thumbs)) {
            pressedAt = thumbs.shot() == null && next.shot() != null ? now : pressedAt;
            thumbs = next;
            tell(told.wishes(), told.asking(), now);
        }
    }

    synchronized void press(PageButton request, double now) {
        steer(request.action()::equals, now);
    }

    /** Gives them the seat, unless they have it. */
    synchronized void sitDown() {
        if (!seated) {
            seated = true;
            told = Intent.IDLE;
            seats.seat(seat, name, colour);
        }
    }

    synchronized void stepAway() {
        seated = seated && !seats.stepAway(seat);
    }

    /** Requests lapse as the game goes on. */
    synchronized void follow(double now) {
        steer(action -> false, now);
    }

    /** Empty while there is no court. */
    Optional<Moment> momentOf(ScreenUpdate update) {
        return update.state() instanceof Snapshot court
                ? Optional.of(new Moment(
                        court.seenFrom(number -> number == seat),
                        null,
                        update.timeAt(seats.now()),
                        0,
                        false,
                        List.of()))
                : Optional.empty();
    }

    private void steer(Predicate<Action> pressed, double now) {
        momentOf(seats.screenOf(seat))
                .filter(moment -> moment.me().isPresent())
                .ifPresent(moment -> requests.follow(pressed, moment, Math.max(0, now - steeredAt)));
        steeredAt = now;
        tell(requests.wishes(false), requests.asking(), now);
    }

    private void tell(Wishes wishes, LetRequest asking, double now) {
        Double letGoAt = thumbs.letGoAt();
        var next = new Intent(
                PlayerControls.stepped(new Vec3(thumbs.x(), 0, thumbs.z())).atMost(1),
                thumbs.shot() == null && now - pressedAt < SHORTEST_PRESS_SECONDS ? told.shot() : thumbs.shot(),
                Aim.STRAIGHT,
                thumbs.assist(),
                wishes,
                asking,
                letGoAt == null ? null : CourtTime.ofSeconds(letGoAt));
        if (!next.equals(told)) {
            told = next;
            seats.intend(seat, next);
        }
    }
}
