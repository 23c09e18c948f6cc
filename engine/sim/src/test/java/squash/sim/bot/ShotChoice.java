package squash.sim.bot;

import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import squash.sim.court.Labelled;
import squash.sim.player.Shot;

/** How the best model of a person chooses a shot. One that it must do {@code without} gives way to its next choice. */
record ShotChoice(Kind without, RandomGenerator random) implements Function<ModelPlayer.Sight, ModelPlayer.Keys> {
    /** The four shots, and the kill. */
    enum Kind implements Labelled {
        DRIVE,
        DROP,
        LOB,
        BOAST,
        KILL
    }

    @Override
    public ModelPlayer.Keys apply(ModelPlayer.Sight sight) {
        Kind kind = wanted(sight).stream()
                .filter(each -> each != without)
                .findFirst()
                .orElseThrow();
        int side = kind == Kind.LOB
                ? -sight.own()
                : Math.abs(sight.marker().x()) > 1.7
                        ? sight.own()
                        : random.nextDouble() < 0.7 ? -sight.own() : sight.own();
        return switch (kind) {
            case DRIVE -> new ModelPlayer.Keys(Shot.DRIVE, side, 0);
            case KILL -> new ModelPlayer.Keys(Shot.DRIVE, side, -1);
            case DROP -> new ModelPlayer.Keys(Shot.DROP, side, 0);
            case LOB -> new ModelPlayer.Keys(Shot.LOB, side, 0);
            case BOAST -> new ModelPlayer.Keys(Shot.BOAST, 0, 0);
        };
    }

    private List<Kind> wanted(ModelPlayer.Sight sight) {
        double spare = sight.seconds() - sight.me().distanceTo(sight.marker()) / 4.4;
        double depth = sight.marker().z();
        boolean wide = Math.abs(sight.marker().x()) > 1.7;
        if (depth > 8.1 && wide) {
            return List.of(Kind.BOAST, Kind.DRIVE);
        } else if (depth < 4.7 && wide) {
            return List.of(Kind.DROP, Kind.DRIVE, Kind.LOB);
        } else if (depth < 6.55 && ((spare < 0.5 && wide) || sight.breath() < 0.7)) {
            return List.of(Kind.LOB, Kind.DRIVE);
        } else if (depth < 6.5) {
            return List.of(Kind.KILL, Kind.DRIVE);
        }
        return List.of(Kind.DRIVE, Kind.LOB);
    }
}
