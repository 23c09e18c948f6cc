package squash.net.protocol.terrain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;

/** Shares bots evenly among runners, and within those shares gives each to whoever is most engaged with it. */
final class BotAssignment {
    /** A move that evens nothing must gain this much affinity, so that bots do not go to and fro. */
    private static final double WORTH_MOVING = 0.2;

    private final List<Id> runners;
    private final ToDoubleBiFunction<Id, Id> affinity;
    private final Map<Id, Id> runnerOf = new LinkedHashMap<>();
    private final List<Bot> movable = new ArrayList<>();

    /**
     * A bot, and who has it now.
     *
     * @param runner nobody for the terrain
     * @param isRested whether its last move is long enough ago
     * @param isBusy in a rally or a swing, so that it moves only to make the shares even
     */
    record Bot(Id id, Id runner, boolean isRested, boolean isBusy) {}

    /** Gives a bot to a runner, and takes another in exchange, if there is one. */
    private record Trade(Bot bot, Id to, @Nullable Bot exchanged) {}

    private BotAssignment(List<Bot> bots, List<Id> runners, ToDoubleBiFunction<Id, Id> affinity) {
        this.runners = runners;
        this.affinity = affinity;
        for (Bot bot : bots) {
            boolean isOrphan = !bot.runner().equals(Id.NOBODY) && !runners.contains(bot.runner());
            runnerOf.put(bot.id(), isOrphan ? Id.NOBODY : bot.runner());
            if (isOrphan || bot.isRested()) {
                movable.add(bot);
            }
        }
    }

    /** Who should have each bot from now on. */
    static Map<Id, Id> of(List<Bot> bots, List<Id> runners, ToDoubleBiFunction<Id, Id> affinity) {
        var assignment = new BotAssignment(bots, runners, affinity);
        for (Optional<Trade> next = assignment.next(); next.isPresent(); next = assignment.next()) {
            assignment.make(next.get());
        }
        return assignment.runnerOf;
    }

    private Optional<Trade> next() {
        IntSummaryStatistics loads = runners.stream().mapToInt(this::loadOf).summaryStatistics();
        List<Trade> toTheLeast = runners.stream()
                .filter(runner -> loadOf(runner) == loads.getMin())
                .flatMap(runner -> movable.stream().map(bot -> new Trade(bot, runner, null)))
                .toList();
        Comparator<Trade> byGain = Comparator.comparingDouble(this::gainOf);
        Optional<Trade> needed = toTheLeast.stream()
                .filter(trade -> loadOf(holderOf(trade.bot())) > loads.getMin() + 1)
                .max(Comparator.<Trade>comparingInt(trade -> loadOf(holderOf(trade.bot())))
                        .thenComparing(byGain));
        if (needed.isPresent() || runners.isEmpty() || loads.getMax() > loads.getMin() + 1) {
            return needed;
        }
        Stream<Trade> gifts = toTheLeast.stream().filter(trade -> loadOf(holderOf(trade.bot())) > loads.getMin());
        Stream<Trade> swaps = movable.stream().filter(other -> !other.isBusy()).flatMap(other -> movable.stream()
                .map(bot -> new Trade(bot, holderOf(other), other)));
        return Stream.concat(gifts, swaps)
                .filter(trade -> !trade.bot().isBusy() && gainOf(trade) > WORTH_MOVING)
                .max(byGain);
    }

    private void make(Trade trade) {
        if (trade.exchanged() != null) {
            runnerOf.put(trade.exchanged().id(), holderOf(trade.bot()));
            movable.remove(trade.exchanged());
        }
        runnerOf.put(trade.bot().id(), trade.to());
        movable.remove(trade.bot());
    }

    private double gainOf(Trade trade) {
        Bot exchanged = trade.exchanged();
        return gainOf(trade.bot(), trade.to()) + (exchanged == null ? 0 : gainOf(exchanged, holderOf(trade.bot())));
    }

    private double gainOf(Bot bot, Id to) {
        return affinity.applyAsDouble(bot.id(), to) - affinity.applyAsDouble(bot.id(), holderOf(bot));
    }

    private Id holderOf(Bot bot) {
        return runnerOf.getOrDefault(bot.id(), Id.NOBODY);
    }

    /** The terrain should have none, so it counts as having the most. */
    private int loadOf(Id runner) {
        return runner.equals(Id.NOBODY) ? Integer.MAX_VALUE : Collections.frequency(runnerOf.values(), runner);
    }
}
