package squash.bench;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** One row of the table of ratios: a figure of each contender, where less is better. */
final class Comparison {
    private final String title;
    private final Map<Contender, Sample> samples = new EnumMap<>(Contender.class);

    Comparison(String title) {
        this.title = title;
    }

    Sample of(Contender contender) {
        return samples.computeIfAbsent(contender, first -> new Sample());
    }

    /** For a goal of at most this many times the rival's figure. */
    void printAgainst(Contender rival, double most) {
        print(rival, "at most " + Sample.figure(most) + " x", ratioTo(rival) <= most);
    }

    void print(Contender rival, String goal, boolean met) {
        var cells = new ArrayList<Object>(List.of(title));
        for (Contender contender : Contender.values()) {
            cells.add(samples.containsKey(contender) ? of(contender) : "-");
        }
        cells.add(of(rival).median() == 0 ? "-" : Sample.figure(ratioTo(rival)) + " x " + rival.label());
        cells.add(goal);
        cells.add(met ? "yes" : "no");
        Table.row(cells.toArray());
    }

    double ratioTo(Contender rival) {
        return of(Contender.SQUASH).median() / of(rival).median();
    }
}
