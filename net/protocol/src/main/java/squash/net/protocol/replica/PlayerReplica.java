package squash.net.protocol.replica;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Timing;
import squash.net.wire.Header;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.court.Vec3;
import squash.sim.interference.MoveLog;
import squash.sim.interference.Track;
import squash.sim.judge.Claimant;
import squash.sim.judge.Refusal;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;

/** What one player's reports say of them. A move that their racket could not have made is ignored. */
public final class PlayerReplica {
    private final Id id;
    private final Racket racket;
    private final @Nullable MoveLog moves;
    private Motion motion;
    private @Nullable PlayerReport latest;
    private CourtTime latestAt = CourtTime.ZERO;
    private int latestSequence;
    private boolean hasNewVoice;
    private int impossibleClaims;

    /** A referee for interference needs the moves of the last few seconds. */
    PlayerReplica(Id id, Racket racket, Vec3 stance, boolean keepsMoves) {
        moves = keepsMoves ? new MoveLog(racket.legs()) : null;
        this.id = id;
        this.racket = racket;
        motion = Motion.of(racket.legs(), Move.standing(CourtTime.ZERO, stance));
    }

    public Racket racket() {
        return racket;
    }

    public Motion motion() {
        return motion;
    }

    public @Nullable Shot preparing() {
        return latest == null ? null : latest.preparing();
    }

    @Nullable
    Look chosenLook() {
        return latest == null ? null : latest.look();
    }

    public BodyLanguage body() {
        return latest == null ? BodyLanguage.FRESH : latest.body();
    }

    Optional<Track> track() {
        return moves == null ? Optional.empty() : moves.track();
    }

    Wishes wishes() {
        return latest == null ? Wishes.NONE : latest.wishes();
    }

    /** How many of its moves and strikes no honest player could have made. */
    public int impossibleClaims() {
        return impossibleClaims;
    }

    void refused(Refusal why) {
        impossibleClaims +=
                why == Refusal.ILLEGAL_GAIN || why == Refusal.OUT_OF_REACH || why == Refusal.IN_THE_FUTURE ? 1 : 0;
    }

    /** Another process goes on with it, under a sequence of its own. */
    void handedOver() {
        hasNewVoice = true;
    }

    /** Takes the report up, unless a newer one has come. Returns false if its move is impossible. */
    boolean follow(Header header, PlayerReport report) {
        if (latest != null && !hasNewVoice && header.sequence() - latestSequence < 0) {
            return true;
        }
        if (!isPossible(report.move(), header.time())) {
            impossibleClaims++;
            return false;
        }
        motion = (latest == null ? Motion.of(racket.legs(), report.move()) : motion.then(report.move()))
                .trustedUntil(header.time().plus(Timing.PREDICT_PLAYER));
        if (moves != null) {
            moves.hear(report.move(), header.time());
        }
        latest = report;
        latestAt = header.time();
        latestSequence = header.sequence();
        hasNewVoice = false;
        return true;
    }

    /** Whether the player has said since then that it goes by another terrain than that state's. */
    public boolean hasLeftSince(CourtState state, CourtTime since) {
        return latest != null && latestAt.isAfter(since) && !latest.heir().equals(state.heir());
    }

    public Claimant claimant() {
        return new Claimant(id, racket, motion, latestAt);
    }

    private boolean isPossible(Move move, CourtTime sentAt) {
        double limit = racket.legs().topSpeed() * 1.01;
        return move.velocity().length() <= limit
                && move.cruise().length() <= limit
                && move.at().secondsSince(sentAt) <= Claimant.SLACK_SECONDS
                && (latest == null
                        || claimant()
                                .canHaveBeenAt(Motion.of(racket.legs(), move).positionAt(sentAt), sentAt));
    }
}
