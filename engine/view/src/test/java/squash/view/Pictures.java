package squash.view;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.rules.Setup;

/**
 * Takes the game's pictures for the docs, from seeded matches between bots.
 *
 * <p>Arguments: which picture, and the folder for it. The rally is written as frames.
 */
final class Pictures {
    private static final String SETTINGS = "quality=high\nshow-keys=off";
    private static final int RALLY_FRAMES = 175;

    /** A GIF counts in hundredths of a second, and the studio in sixtieths. */
    private static final double FRAME_SECONDS = 0.05;

    private Pictures() {}

    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[1]);
        switch (args[0]) {
            case "rally" -> rally(folder);
            case "match" -> match(folder);
            case "television" -> television(folder);
            case "cave" -> cave(folder);
            default -> arcade(folder);
        }
    }

    /** From the closer shot before a serve, into the rally. */
    private static void rally(Path folder) throws IOException, WindowFailure {
        int call = callBeforeALongRally();
        OfflineCourt court = match();
        ScriptedWindow.film(court, null, SETTINGS, studio -> {
            studio.skipUntil(() -> court.board().callCount() == call);
            studio.skip(0.9);
            for (int frame = 0; frame < RALLY_FRAMES; frame++) {
                studio.skip(FRAME_SECONDS);
                save(studio, folder.resolve("%03d.bmp".formatted(frame)));
            }
        });
    }

    /** One that ends a short rally, so that no replay is in the picture. */
    private static int callBeforeALongRally() {
        OfflineCourt court = match();
        var strokes = new HashMap<Integer, Integer>();
        court.onStrike(
                rally -> strokes.put(rally.opening().rally(), rally.stroke().number()));
        for (int call = 3; ; call += 3) {
            int next = call + 1;
            playUntil(court, () -> court.board().callCount() >= next);
            if (strokes.get(call) < 8 && strokes.get(next) > 7) {
                return call;
            }
        }
    }

    /** A player's view, as the ring closes on a low ball with their opponent clear of them. */
    private static void match(Path folder) throws IOException, WindowFailure {
        OfflineCourt court = match();
        Id me = court.snapshot().players().get(0).id();
        OfflineCourt ahead = match();
        var lunges = new ArrayList<CourtTime>();
        ahead.onStrike(rally -> {
            Stroke stroke = rally.stroke();
            Vec3 other = ahead.snapshot().players().get(1).motion().positionAt(stroke.at());
            if (stroke.by().equals(me)
                    && ahead.board().callCount() > 3
                    && stroke.point().y() < 0.7
                    && stroke.point().z() > 6.5
                    && Math.abs(stroke.point().x() - other.x()) > 3) {
                lunges.add(stroke.at());
            }
        });
        playUntil(ahead, () -> !lunges.isEmpty());
        ScriptedWindow.film(court, me, SETTINGS, studio -> {
            studio.skipUntil(() -> lunges.get(0).secondsSince(court.now()) < 0.34);
            save(studio, folder.resolve("match.png"));
        });
    }

    /** Between rallies, with the last one in the inset. */
    private static void television(Path folder) throws IOException, WindowFailure {
        OfflineCourt court = match();
        ScriptedWindow.film(court, null, SETTINGS, studio -> {
            studio.skip(1);
            studio.skipUntil(() -> court.board().callCount() % 3 == 0
                    && court.snapshot().rallies().isEmpty()
                    && studio.director
                            .inset()
                            .filter(showing -> showing.clip().mark() == null)
                            .isPresent());
            studio.skip(1.8);
            save(studio, folder.resolve("television.png"));
        });
    }

    private static void arcade(Path folder) throws IOException, WindowFailure {
        var court = new OfflineCourt(Setup.arcade(6, new Size(9, 10, 5)), 1);
        Stream.of("Nour", "Victor", "Hania", "Paul").forEach(name -> {
            court.addBot(name, 3);
            court.addBall();
        });
        ScriptedWindow.film(court, null, SETTINGS, studio -> {
            studio.skip(20);
            studio.skipUntil(() -> court.snapshot().players().stream()
                            .map(player -> Math.round(
                                    player.motion().positionAt(court.now()).x() / 1.5))
                            .distinct()
                            .count()
                    == 4);
            save(studio, folder.resolve("arcade.png"));
        });
    }

    /** Just after two balls have met. */
    private static void cave(Path folder) throws IOException, WindowFailure {
        Setup.Arcade cave = Setup.cave(2);
        var court = new OfflineCourt(cave.colliding(true), 1);
        Stream.of("Nour", "Victor", "Hania", "Paul").forEach(name -> court.addBot(name, 3));
        IntStream.range(0, 6).forEach(ball -> court.addBall());
        court.run(4);
        ScriptedWindow.film(court, null, SETTINGS, studio -> {
            studio.skip(1);
            var strokes = new ArrayList<Stroke>();
            court.onStrike(rally -> strokes.add(rally.stroke()));
            studio.skipUntil(() -> strokes.stream().anyMatch(stroke -> stroke.cause() == Hit.Cause.BALL));
            studio.skip(0.1);
            save(studio, folder.resolve("cave.png"));
        });
    }

    /** In the studio's steps, since a court that is run in others plays another game. */
    private static void playUntil(OfflineCourt court, BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            if (court.now().seconds() > 3600) {
                throw new IllegalStateException("an hour of play did not bring the picture");
            }
            court.run(ScriptedWindow.TICK_SECONDS);
        }
    }

    private static OfflineCourt match() {
        var court = new OfflineCourt(Setup.match(11, 3, Setup.Bounce.LIVELY), 1);
        court.addBall();
        court.addBot("Nour", 4);
        court.addBot("Victor", 4);
        return court;
    }

    private static void save(ScriptedWindow studio, Path file) throws IOException {
        String name = file.getFileName().toString();
        ImageIO.write(studio.picture(), name.substring(name.lastIndexOf('.') + 1), file.toFile());
    }
}
