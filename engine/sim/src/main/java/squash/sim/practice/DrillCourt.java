package squash.sim.practice;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.court.Vec3;
import squash.sim.game.Athlete;
import squash.sim.game.BallSnapshot;
import squash.sim.game.NetworkHealth;
import squash.sim.game.Snapshot;
import squash.sim.player.Intent;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
import squash.sim.player.Strike;
import squash.sim.rules.Board;
import squash.sim.rules.InPlay;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/**
 * One person with the ball feeder, in virtual time. A drill waits until they are ready, and so does another run after
 * the end. The same seed and the same calls give the same balls. It belongs to one thread.
 */
public final class DrillCourt {
    private static final Id ME = new Id(1);
    private static final Id BALL = new Id(2);
    private static final Vec3 START = new Vec3(0, 0, 5.7);

    private static final double LOOK_SECONDS = 0.04;

    /** From an outcome to the next exercise, and from there to its ball. */
    private static final double OUTCOME_SECONDS = 1.1;

    private static final double NOTICE_SECONDS = 0.9;

    /** Before the first ball of a step, to read what it asks. */
    private static final double READING_SECONDS = 3;

    /** The breath with which the pupil starts an exercise that is about it. */
    private static final double WINDED = 0.25;

    private final FeederRules rules;
    private final Pupil pupil;

    private final SplittableRandom random;
    private final Athlete athlete;
    private final Consumer<DrillProgress> finished;
    private Intent intent = Intent.IDLE;
    private CourtTime now = CourtTime.ZERO;
    private Board.Phase phase;
    private DrillProgress progress;
    private int best;
    private boolean wasReady;
    private CourtTime nextAt = CourtTime.ZERO;
    private int balls;
    private @Nullable Exercise exercise;
    private @Nullable Rally rally;
    private @Nullable Shot played;
    private @Nullable ExerciseResult outcome;

    /** Who practises, and their best score at this drill so far. */
    public record Pupil(String name, Colour colour, Look look, int best) {}

    /** {@code finished} is told of each run that is played to its end. */
    public DrillCourt(Drill drill, Setup.Bounce bounce, Pupil pupil, long seed, Consumer<DrillProgress> finished) {
        this.finished = finished;
        rules = new FeederRules(Setup.match(Drill.BALLS, 1, bounce), drill == Drill.VOLLEYS, this::isAboutBreath);
        this.pupil = pupil;
        best = pupil.best();

        random = new SplittableRandom(seed);
        athlete = new Athlete(ME, rules, rules.racket(Racket.REAL_CM), START, now, random.split());
        progress = DrillProgress.start(drill);
        phase = drill.isScored() ? Board.Phase.KNOCK_UP : Board.Phase.PLAY;
    }

    public CourtTime now() {
        return now;
    }

    /** What the person does from now on. */
    public void intend(Intent next) {
        intent = next;
        play();
    }

    public void runTo(CourtTime end) {
        while (now.isBefore(end)) {
            now = end.orEarlier(now.plus(LOOK_SECONDS))
                    .orEarlier(athlete.wakeAt())
                    .orLater(now.plusMicros(1));
            play();
            coach();
        }
    }

    public Coaching coaching() {
        return new Coaching(progress, exercise, outcome, best);
    }

    public Snapshot snapshot() {
        Opening opening = rally == null || outcome != null ? null : rally.opening();
        List<Seat> seats = List.of(new Seat(ME, progress.drill().isScored() ? progress.score() : 0, 0, 1));
        List<InPlay> inPlay = opening == null ? List.of() : List.of(new InPlay(opening, 0));
        Start.Serve serve = opening != null && opening.start() instanceof Start.Serve held ? held : null;
        Board board = Board.withNoLine(phase, seats, List.of(), inPlay, List.of(), balls, nextAt, serve, null);

        return new Snapshot(
                progress.drill().title(),
                rules,
                board,
                List.of(new BallSnapshot(BALL, "ball", Colour.YELLOW, rally)),
                List.of(athlete.snapshot(pupil.name(), pupil.colour(), false, pupil.look())),
                List.of(athlete.local(0)),
                NetworkHealth.PERFECT);
    }

    private void play() {
        Shot held = athlete.preparing();
        for (Strike strike : athlete.step(snapshot(), intent, now)) {
            rally = rules.after(Objects.requireNonNull(rally), strike);
            played = held;
            athlete.step(snapshot(), intent, now);
        }
    }

    private void coach() {
        boolean ready = intent.wishes().ready();
        if (phase != Board.Phase.PLAY) {
            if (ready && !wasReady) {
                best = progress.drill().isScored() ? Math.max(best, progress.score()) : 0;
                progress = DrillProgress.start(progress.drill());
                phase = Board.Phase.PLAY;
            }
        } else if (exercise != null && outcome == null) {
            new ExerciseCheck(
                            rules,
                            exercise,
                            !progress.drill().isScored(),
                            athlete.motion().positionAt(now),
                            now)
                    .of(rally, played, athlete.local(0).feel())
                    .ifPresent(this::mark);
        } else if (!now.isBefore(nextAt)) {
            goOn();
        }
        wasReady = ready;
    }

    private void mark(ExerciseResult result) {
        outcome = result;
        progress = progress.after(result);
        nextAt = now.plus(OUTCOME_SECONDS);
        if (progress.isOver()) {
            finished.accept(progress);
        }
    }

    private void goOn() {
        boolean lesson = !progress.drill().isScored();
        boolean isNew = exercise == null || exercise.skill() != progress.skill();
        outcome = null;
        played = null;
        rally = null;
        if (progress.isOver()) {
            exercise = null;
            phase = Board.Phase.OVER;
            return;
        }
        exercise = Exercise.of(progress.skill(), lesson, progress.tries().size(), random);
        CourtTime at = now.plus(lesson && isNew ? READING_SECONDS : NOTICE_SECONDS);
        if (isAboutBreath()) {
            athlete.tireTo(WINDED);
        }
        Vec3 feed = exercise.feed();
        if (feed != null) {
            var opening = new Opening(BALL, ++balls, at, new Start.Launch(0));
            rally = new Rally(opening, List.of(Feeder.feed(rules.court(), at, feed)));
        } else if (exercise.skill() == Skill.SERVE) {
            var serve = new Start.Serve(
                    List.of(ME), List.of(Id.NOBODY), exercise.side() < 0 ? ServiceBox.RIGHT : ServiceBox.LEFT, false);
            rally = rules.open(new Opening(BALL, ++balls, at, serve));
        }
    }

    private boolean isAboutBreath() {
        return exercise != null && exercise.skill() == Skill.BREATH;
    }
}
