package squash.view.feed;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.flight.Hit;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Rally;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/**
 * What one frame shows.
 *
 * @param court an empty one while there is none
 * @param waiting why there is no court yet
 * @param elapsedSeconds on the court clock since the last frame; 0 after a cut
 * @param cut whether this frame does not follow from the last, as after a seek
 * @param contacts those that no earlier frame has shown
 */
public record Moment(
        Snapshot court,
        @Nullable String waiting,
        CourtTime now,
        double elapsedSeconds,
        boolean cut,
        List<Contact> contacts) {

    private static final double SHOWN_EARLY_SECONDS = 0.8;

    public Optional<PlayerSnapshot> me() {
        return court.player(myId());
    }

    /** Whether several people play at this screen, so that "you" would be no one of them. */
    public boolean isShared() {
        return court.locals().size() > 1;
    }

    /** As it would be on a screen that was this seat's alone. */
    public Moment seenFrom(int seat) {
        return with(court.seenFrom(number -> number == seat));
    }

    /** As it is told to the room: by name, if several play here. */
    public Moment forTheRoom() {
        return isShared() ? with(court.seenFrom(none -> false)) : this;
    }

    private Moment with(Snapshot seen) {
        return new Moment(seen, waiting, now, elapsedSeconds, cut, contacts);
    }

    /** The player at the first seat. Where several play here, ask each {@link #seenFrom} their own. */
    public @Nullable Id myId() {
        return court.firstLocal().map(LocalPlayer::id).orElse(null);
    }

    public @Nullable Marker marker() {
        return court.firstLocal().map(LocalPlayer::marker).orElse(null);
    }

    public List<PlayerSnapshot> onCourt() {
        return court.players().stream()
                .filter(player -> court.rules().isOnCourt(court.board(), player.id()))
                .toList();
    }

    /** The match rally that is on, if the serve has been struck. */
    public Optional<Rally> served() {
        return court.rallies().stream().filter(Rally::isServed).findFirst();
    }

    /** The serve that is coming, from the last call until it is struck. */
    public Optional<Start.Serve> serve() {
        return Optional.ofNullable(court.board().nextServe())
                .filter(serve -> court.board().phase() == Board.Phase.PLAY && served().isEmpty());
    }

    /** All who may hit the ball next, in a match. */
    public List<Id> strikers() {
        return served().map(rally -> rally.stroke().cause() == Hit.Cause.BODY
                        ? List.<Id>of()
                        : ((Start.Serve) rally.opening().start()).returnersOf(rally.stroke()))
                .orElseGet(() -> serve().map(Start.Serve::server).stream().toList());
    }

    /** The people on court who have not said that they are ready. */
    public List<PlayerSnapshot> unready() {
        return onCourt().stream()
                .filter(player -> !player.bot() && !player.wishes().ready())
                .toList();
    }

    /** Whether this screen's player is asked to say so, for a match or a round. */
    public boolean awaitsReadiness() {
        Board.Phase phase = board().phase();
        return hasPlaces()
                ? isSeated() && (phase == Board.Phase.KNOCK_UP || (phase == Board.Phase.OVER && !setup().tournament()))
                : setup().roundSeconds().isPresent() && phase == Board.Phase.WAITING;
    }

    /** The call that has been made since that earlier moment, if this one follows from it. */
    public Optional<Call> callSince(Moment before) {
        return !cut && court.board().callCount() > before.court.board().callCount() ? lastCall() : Optional.empty();
    }

    /** The rally that this call ended, until its ball starts another. */
    public Optional<Rally> rallyOf(Call call) {
        return court.balls().stream()
                .filter(ball -> ball.id().equals(call.ball()))
                .flatMap(ball -> Stream.ofNullable(ball.rally()))
                .filter(rally -> rally.opening().rally() == call.rally())
                .findFirst();
    }

    /** From just before its rally until it has come to rest. */
    public boolean showsTheBallOf(Rally rally) {
        return board().openingOf(rally.opening().ball()).equals(Optional.of(rally.opening()))
                ? rally.opening().at().secondsSince(now) < SHOWN_EARLY_SECONDS
                : !rally.awaitsServe() && now.isBefore(rally.flight().endsAt());
    }

    public Optional<Call> lastCall() {
        return court.board().calls().stream().reduce((earlier, later) -> later);
    }

    /** The walls, and the ball's size. */
    public Court shape() {
        return court.rules().court();
    }

    public Size size() {
        return shape().size();
    }

    public Board board() {
        return court.board();
    }

    public Setup setup() {
        return court.rules().setup();
    }

    /** Whether the court has places for a few, who take turns at the ball, and may pause or sit out. */
    public boolean hasPlaces() {
        return court.rules().places().isPresent();
    }

    /** Whether anyone at this screen has one of the board's seats. */
    public boolean isSeated() {
        return board().seats().stream().anyMatch(seat -> court.isLocal(seat.player()));
    }

    /** This player's side, where the sides have partners to tell apart; else 0. */
    public int partnershipOf(@Nullable Id player) {
        boolean partners = court.rules().places().orElse(0) > 2;
        return player != null && partners
                ? board().seatOf(player).map(Seat::side).orElse(0)
                : 0;
    }

    public String nameOf(Id player) {
        return court.player(player).map(PlayerSnapshot::name).orElse("A player");
    }

    public Wishes wishes() {
        return me().map(PlayerSnapshot::wishes).orElse(Wishes.NONE);
    }
}
