package squash.launcher.sniffer.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import squash.net.sniffer.streams.StreamHistory.Step;

class PlotTest {
    @Test
    void aClickNearASpikeMeansTheSpike() {
        var plot = new Plot(Color.RED, step -> (double) step.missing(), String::valueOf, step -> {});
        List<Step> steps = IntStream.range(0, 300)
                .mapToObj(at -> new Step(at, at + 1, 0, at == 100 ? 9 : 0, 0))
                .toList();
        plot.setSize(300, 100);
        plot.display("Lost", steps);

        assertThat(plot.getText()).isEqualTo("Lost, peak 9.0");
        assertThat(plot.stepAt(103)).hasValue(steps.get(100));
        assertThat(plot.stepAt(200)).hasValue(steps.get(200));
    }
}
