package squash.view.hud.game;

import static squash.view.hud.draw.Piece.centred;
import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.CLEAR;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.RAISED;
import static squash.view.hud.draw.Style.RED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.banner;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.breath;
import static squash.view.hud.draw.Style.card;
import static squash.view.hud.draw.Style.heading;
import static squash.view.hud.draw.Style.hint;
import static squash.view.hud.draw.Style.key;
import static squash.view.hud.draw.Style.pill;
import static squash.view.hud.draw.Style.running;
import static squash.view.hud.draw.Style.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import squash.sim.player.Shot;
import squash.sim.practice.Coaching;
import squash.sim.practice.Drill;
import squash.sim.practice.DrillProgress;
import squash.sim.practice.Exercise;
import squash.sim.practice.ExerciseResult;
import squash.sim.practice.Skill;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.settings.Action;

/** The cards of the lesson or a drill, which stand in for the score, the call and the prompt. */
record CoachCards(Coaching coaching, Bindings keys) {
    private static final double WIDTH = 204;
    private static final int LAMPS_IN_A_ROW = 10;

    void draw(Moment moment, HudPage page) {
        page.put(CardPlace.SCORE, score(moment));
        page.put(CardPlace.BANNER, call());
        page.put(CardPlace.PROMPT, prompt());
    }

    /** The step or the score, and a lamp for each try. */
    private Piece score(Moment moment) {
        DrillProgress progress = coaching.progress();
        Drill drill = progress.drill();
        String aside = drill.isScored()
                ? coaching.best() > 0 ? "Best " + coaching.best() : ""
                : "Step " + Math.min(progress.step() + 1, progress.steps()) + " of " + progress.steps();
        String headline = drill.isScored() ? progress.score() + " of " + Drill.BALLS : progress.skill().title;
        return card(column(
                8,
                row(
                        0,
                        heading(drill.title()).left(WIDTH / 2, 14),
                        heading(aside).right(WIDTH / 2, 14)),
                bold(headline, 22, WHITE),
                lamps(progress),
                moment.me()
                        .filter(me -> progress.skill() == Skill.BREATH)
                        .map(me -> breath(me.body().breath(), WIDTH))
                        .orElse(Piece.NOTHING)));
    }

    /** How the last try went; or the start, or the end. */
    private Piece call() {
        DrillProgress progress = coaching.progress();
        Exercise exercise = coaching.exercise();
        ExerciseResult outcome = coaching.outcome();
        if (exercise != null) {
            return outcome == null
                    ? Piece.NOTHING
                    : pill(bold(words(outcome, exercise), 22, outcome == ExerciseResult.GOOD ? GREEN : WHITE));
        } else if (progress.isOver()) {
            return ending(progress);
        }
        return when(
                progress.drill().isScored(),
                banner(
                        16,
                        8,
                        bold(progress.drill().title(), 30, WHITE),
                        text(progress.drill().summary(), 16, WHITE),
                        text(
                                Drill.BALLS + " balls, and a point for each that "
                                        + (progress.skill() == Skill.TIMING ? "is perfect" : "lands in the light"),
                                14,
                                MUTED),
                        hint(keys.label(Action.READY), "start")));
    }

    /** What to do now, and with which keys. */
    private Piece prompt() {
        Exercise exercise = coaching.exercise();
        if (exercise == null) {
            return Piece.NOTHING;
        }
        return pill(centred(
                5,
                order(exercise),
                when(!coaching.progress().drill().isScored(), text(exercise.skill().reason, 14, MUTED))));
    }

    private Piece order(Exercise exercise) {
        Piece shot = key(keys.label(Action.of(exercise.shot())));
        Piece aim = key(keys.label(exercise.side() < 0 ? Action.LEFT : Action.RIGHT));
        String side = exercise.side() < 0 ? "left" : "right";
        return switch (exercise.skill()) {
            case MOVE -> row(8, say("Run to the light with"), running(keys));
            case DRIVE -> row(8, say("Hold"), shot, say("and let go as the ball arrives"));
            case TIMING -> row(8, say("Hold"), shot, say("and let go just as the ring closes on the ball"));
            case KILL ->
                row(
                        8,
                        say("Kill it: hold"),
                        shot,
                        say("and"),
                        key(keys.label(Action.FORWARD)),
                        say("then let go on time"));
            case BREATH -> row(8, say("Lob with"), shot, say("then rest on the T"));
            case AIM -> row(8, say("Drive to the " + side + ": hold"), shot, say("and"), aim);
            case DROP ->
                exercise.side() == 0
                        ? row(8, say("Drop it short: hold"), shot)
                        : row(8, say("Drop to the " + side + ": hold"), shot, say("and"), aim);
            case LOB -> row(8, say("Lob it to the back: hold"), shot);
            case BOAST -> row(8, say("Boast to the front " + side + ": hold"), shot);
            case VOLLEY -> row(8, say("Volley to the " + side + ": hold"), shot, say("and"), aim);
            case SERVE -> row(8, say(exercise.shot() == Shot.LOB ? "Serve high: press" : "Serve: press"), shot);
            case RECOVER -> row(8, say("Drive with"), shot, say("then run to the light"));
        };
    }

    private static String words(ExerciseResult outcome, Exercise exercise) {
        return switch (outcome) {
            case GOOD -> "Good!";
            case MISSED -> exercise.skill() == Skill.SERVE ? "That one was served for you" : "Missed";
            case BOUNCED -> "It bounced";
            case WRONG_SHOT ->
                exercise.skill() == Skill.KILL
                        ? "That was not aimed low"
                        : "That was not a " + exercise.shot().name().toLowerCase(Locale.ROOT);
            case EARLY -> "Too early";
            case LATE -> "Too late";
            case HELD -> "You did not let go";
            case DOWN -> "Too low";
            case OUT -> "Out";
            case FAULT -> "Fault";
            case OFF_TARGET -> "Off the target";
            case NOT_BACK -> "Not back on the T in time";
        };
    }

    private Piece ending(DrillProgress progress) {
        Piece next =
                row(16, hint(keys.label(Action.READY), "again"), hint(keys.menuLabel(), "another drill, or leave"));
        if (!progress.drill().isScored()) {
            return banner(
                    16, 8, bold("Lesson passed", 34, GREEN), text("You know enough for a match.", 16, WHITE), next);
        }
        return banner(
                16,
                8,
                bold(progress.score() + " out of " + Drill.BALLS, 38, WHITE),
                progress.score() > coaching.best()
                        ? bold("A personal best!", 18, GOLD)
                        : when(coaching.best() > 0, text("Your best is " + coaching.best(), 16, WHITE)),
                next);
    }

    private static Piece lamps(DrillProgress progress) {
        var rows = new ArrayList<Piece>();
        for (int first = 0; first < progress.goal(); first += LAMPS_IN_A_ROW) {
            rows.add(row(
                    6,
                    IntStream.range(first, Math.min(progress.goal(), first + LAMPS_IN_A_ROW))
                            .mapToObj(index -> lamp(progress.tries(), index))
                            .toList()));
        }
        return column(6, Piece.START, rows);
    }

    /** A miss is hollow, so that it differs in more than colour. */
    private static Piece lamp(List<ExerciseResult> tries, int index) {
        boolean missed = index < tries.size() && tries.get(index) != ExerciseResult.GOOD;
        return Piece.block(15, 15, 7.5, missed ? CLEAR : index < tries.size() ? GREEN : RAISED, missed ? RED : CLEAR);
    }

    private static Piece say(String words) {
        return bold(words, 18, WHITE);
    }
}
