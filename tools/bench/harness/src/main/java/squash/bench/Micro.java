package squash.bench;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs {@link HotPaths} under JMH, with the game's own JVM options. */
final class Micro {
    static final List<String> HEAD = List.of("Operation", "Microseconds", "Bytes allocated");

    private Micro() {}

    static void measure() throws RunnerException {
        Options options = new OptionsBuilder()
                .include(HotPaths.class.getName())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .warmupIterations(2)
                .warmupTime(TimeValue.milliseconds(400))
                .measurementIterations(5)
                .measurementTime(TimeValue.milliseconds(300))
                .forks(1)
                .jvmArgs(Java.GAME_OPTIONS.toArray(String[]::new))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        for (RunResult run : new Runner(options).run()) {
            Result<?> time = run.getPrimaryResult();
            var micros = new Sample();
            time.getStatistics().getRawData().forEachRemaining(value -> micros.add(value.getKey()));
            Result<?> allocated =
                    Objects.requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm"));
            Table.row(
                    time.getLabel().replaceAll("[A-Z]", " $0").toLowerCase(Locale.ROOT), micros, allocated.getScore());
        }
    }
}
