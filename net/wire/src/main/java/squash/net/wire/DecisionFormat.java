package squash.net.wire;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.interference.Decision;
import squash.sim.interference.Finding;
import squash.sim.interference.Reason;
import squash.sim.player.Appeal;

/** The bytes of an appeal for a let, and of the referee's decision. */
public final class DecisionFormat {
    private DecisionFormat() {}

    static void write(Out out, Appeal appeal) {
        out.mark(appeal.answers());
        out.time(appeal.at());
        out.vector(appeal.heading());
        out.real(appeal.lateSeconds());
        write(out, appeal.seen(), out::vector);
    }

    static void write(Out out, Decision decision) {
        out.choice(decision.finding());
        out.choice(decision.reason());
        out.id(decision.striker());
        out.time(decision.at());
        out.vector(decision.ball());
        out.millimetres(decision.contact());
        write(out, decision.players(), out::millimetres);
    }

    private static void write(Out out, Map<Id, Vec3> places, Consumer<Vec3> place) {
        out.list(List.copyOf(places.entrySet()), entry -> {
            out.id(entry.getKey());
            place.accept(entry.getValue());
        });
    }

    public static Appeal appeal(In in) {
        return new Appeal(
                in.mark(),
                in.time(),
                in.vector(),
                in.real(0, Appeal.MAX_LATE_SECONDS),
                places(in, Appeal.MAX_SEEN, in::vector));
    }

    public static Decision decision(In in) {
        return new Decision(
                in.choice(Finding.values()),
                in.choice(Reason.values()),
                in.id(),
                in.time(),
                in.vector(),
                in.millimetres(),
                places(in, Decision.MAX_PLAYERS, in::millimetres));
    }

    private static Map<Id, Vec3> places(In in, int most, Supplier<Vec3> place) {
        var places = new HashMap<Id, Vec3>();
        for (Map.Entry<Id, Vec3> entry : in.list(most, () -> Map.entry(in.id(), place.get()))) {
            In.require(places.put(entry.getKey(), entry.getValue()) == null, "a player is in two places");
        }
        return places;
    }
}
