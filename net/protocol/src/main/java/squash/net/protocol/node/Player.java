package squash.net.protocol.node;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Plan;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.PlayerReplica;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.CourtChannel;
import squash.net.wire.message.Ask;
import squash.net.wire.message.Member;
import squash.net.wire.message.PlayerReport;
import squash.sim.bot.Bot;
import squash.sim.court.CourtTime;
import squash.sim.court.Look;
import squash.sim.court.Names;
import squash.sim.court.Vec3;
import squash.sim.game.Athlete;
import squash.sim.game.Snapshot;
import squash.sim.player.BodySpacing;
import squash.sim.player.Intent;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Strike;
import squash.sim.rules.MatchResult;
import squash.sim.rules.Rally;

/** Runs one athlete, for a person's intents or a bot's, and publishes what it does. */
public final class Player extends Role {
    private static final double PERIOD_SECONDS = 0.05;

    /** The least time between two reports, unless there is a strike to tell. */
    private static final double GAP_SECONDS = 0.015;

    /** For a strike that the ball has not answered. */
    private static final double REPEAT_SECONDS = 0.04;

    /** A strike is signed this long before the contact. Any sooner, and many a notice would be of no use. */
    private static final double NOTICE_SECONDS = 0.004;

    private final LinkQuality quality;
    private final Member member;
    private final String name;
    private final boolean periodic;

    private final Athlete athlete;
    private final @Nullable Bot bot;
    private final OpenStrikes strikes = new OpenStrikes();
    private final MoveRepeats repeats = new MoveRepeats();
    private @Nullable Foreseen foreseen;
    private CourtChannel.@Nullable Draft draft;
    private List<Rally> rallies = List.of();
    private @Nullable Look look;
    private Intent intent = Intent.IDLE;
    private @Nullable MatchResult result;
    private boolean intentIsNew;
    private int seenRevision = -1;
    private CourtTime thinkAt = CourtTime.ZERO;

    /** When another player's move, heard since the last step, brings them near. */
    private CourtTime lookAt = CourtTime.NEVER;

    private @Nullable PlayerReport published;
    private CourtTime publishedAt = CourtTime.ZERO;
    private CourtTime publishAt = CourtTime.ZERO;

    /** The strikes that are due at the athlete's next wake-up, and the report that tells of them. */
    private record Foreseen(List<Strike> strikes, PlayerReport report) {}

    public Player(
            Context context,
            LinkQuality quality,
            Member member,
            Plan.Guest guest,
            @Nullable Vec3 stance,
            SplittableRandom random,
            CourtTime now) {
        super(context);
        this.quality = quality;
        this.member = member;
        name = Names.tidy(guest.name());
        look = guest.look();
        periodic = guest.updates() == Plan.Updates.PERIODIC;
        PlayerReplica known = replica.player(member.id()).orElseThrow();

        Vec3 place = stance == null ? known.motion().positionAt(now) : stance;
        athlete = new Athlete(member.id(), replica.rules(), known.racket(), place, now, random.split());
        if (member.handover() != null && now.isBefore(known.motion().trustedUntil())) {
            athlete.resume(known.motion().trustedUntil(CourtTime.NEVER), known.preparing(), known.body(), now);
        }
        bot = member.isBot() ? Bot.of(replica.rules().setup(), guest.skill(), guest.style(), random.split()) : null;
    }

    public void intend(Intent next) {
        if (bot == null) {
            take(next);
        }
    }

    /** Others see it with the next report. */
    public void wear(@Nullable Look next) {
        look = next;
    }

    /** Has its reports say that it holds this result, or none. */
    public void hold(@Nullable MatchResult next) {
        result = next;
    }

    public Vec3 positionAt(CourtTime time) {
        return athlete.motion().positionAt(time);
    }

    /** With this player as it is now, not as it was last published. */
    public Snapshot view(Snapshot court, int seat) {
        String shown = replica.nameOf(member.id()).orElse(name);
        return court.seating(seat, athlete.snapshot(shown, member.colour(), bot != null, look), athlete);
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        if (arrival.message() instanceof Ask ask && ask.who().contains(voice.id())) {
            publishAt = publishAt.orEarlier(publishedAt.plus(GAP_SECONDS));
        } else if (arrival.message() instanceof PlayerReport
                && !arrival.sender().equals(voice.id())) {
            replica.playerVoicedBy(arrival.sender())
                    .ifPresent(other ->
                            lookAt = lookAt.orEarlier(BodySpacing.lookAt(athlete.motion(), other.motion(), now)));
        }
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (bot != null && !now.isBefore(thinkAt)) {
            thinkAt = now.plus(Bot.THINK_SECONDS);
            take(bot.think(view(replica.snapshot(), 0), now));
        }
        // A report promises that there is no other strike up to its time, so a step always comes first.
        if (intentIsNew || seenRevision != replica.playRevision() || !now.isBefore(stepAt())) {
            step(now);
        }
        if (foreseen != null && !now.isBefore(draftAt())) {
            draft = channel.draft(voice, foreseen.report(), athlete.wakeAt(), now);
        }
        return stepAt().orEarlier(draftAt()).orEarlier(bot == null ? CourtTime.NEVER : thinkAt);
    }

    /** Sends the strikes that are due, if the court is as it was when they were solved. All else can wait for that. */
    public void strike(CourtTime now) {
        CourtTime at = athlete.wakeAt();
        if (foreseen != null && !now.isBefore(at) && seenRevision == replica.playRevision()) {
            if (draft == null) {
                channel.say(voice, foreseen.report(), at);
            } else {
                channel.say(voice, draft);
            }
            strikes.addAll(foreseen.strikes());
            notePublished(foreseen.report(), at);
            athlete.strikeAsForeseen();
            foreseen = null;
        }
    }

    private CourtTime draftAt() {
        return foreseen == null || draft != null
                ? CourtTime.NEVER
                : athlete.wakeAt().plus(-NOTICE_SECONDS);
    }

    private CourtTime stepAt() {
        return athlete.wakeAt().orEarlier(publishAt).orEarlier(lookAt);
    }

    private void take(Intent next) {
        intentIsNew |= !next.equals(intent);
        intent = next;
    }

    private void step(CourtTime now) {
        intentIsNew = false;
        lookAt = CourtTime.NEVER;
        seenRevision = replica.playRevision();
        Snapshot court = replica.snapshot();
        List<Strike> made = athlete.step(court, intent, now);
        strikes.addAll(made);
        strikes.review(replica.openHistories(), now);
        rallies = court.rallies();
        PlayerReport report = report(List.of(), now);
        if (isNews(report)) {
            publishAt = publishAt.orEarlier(publishedAt.plus(GAP_SECONDS));
        } else if (knowsMore(report)) {
            publishAt = publishAt.orEarlier(
                    publishedAt.plus(Timing.ACKNOWLEDGE_STROKE * Timing.patienceAmong(rallies.size())));
        }
        if (!made.isEmpty() || !now.isBefore(publishAt)) {
            channel.say(voice, report, now);
            notePublished(report, now);
        }
        foreseen = foresee(athlete.foresee(court));
        draft = null;
    }

    /** The report is dated at the contact, since the athlete has looked no further. */
    private @Nullable Foreseen foresee(List<Strike> coming) {
        return coming.isEmpty() ? null : new Foreseen(coming, report(coming, athlete.wakeAt()));
    }

    private PlayerReport report(List<Strike> coming, CourtTime now) {
        List<Integer> knows = rallies.stream()
                .filter(rally -> strikes.tellsAllTo(rally.opening().ball(), coming))
                .map(rally -> rally.mark())
                .toList();
        return new PlayerReport(
                name,
                move(now),
                athlete.preparing(),
                athlete.wishes(),
                knows,
                strikes.toTell(coming),
                look,
                replica.state().heir(),
                result,
                athlete.body());
    }

    private void notePublished(PlayerReport report, CourtTime now) {
        if (published == null || !report.move().equals(published.move())) {
            repeats.moved(channel.hasBudget(now) ? quality.loss() : 0);
        }
        double wait = periodic
                ? PERIOD_SECONDS
                : repeats.next(athlete.motion().velocityAt(now).length() > 0);
        published = report;
        publishedAt = now;
        publishAt = now.plus(strikes.awaitAnAnswer(replica.openHistories()) ? Math.min(wait, REPEAT_SECONDS) : wait);
    }

    private boolean isNews(PlayerReport report) {
        return published == null
                || (!periodic && !report.move().equals(published.move()))
                || report.preparing() != published.preparing()
                || report.body().side() != published.body().side()
                || !report.wishes().equals(published.wishes())
                || !report.heir().equals(published.heir())
                || !Objects.equals(report.result(), published.result());
    }

    private boolean knowsMore(PlayerReport report) {
        return published != null
                && !published.knows().containsAll(report.knows())
                && replica.rules().isOnCourt(replica.board(), member.id());
    }

    private Move move(CourtTime now) {
        Motion motion = athlete.motion();
        if (!periodic) {
            return motion.latest();
        }
        Vec3 velocity = motion.velocityAt(now);
        return new Move(now, motion.positionAt(now), velocity, velocity, Move.UNTIL_FURTHER_NOTICE);
    }
}
