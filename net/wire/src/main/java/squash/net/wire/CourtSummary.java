package squash.net.wire;

import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import squash.net.wire.message.Announce;
import squash.sim.court.Id;

/**
 * The start of an announcement in every version after the first: enough for an older release to list the court.
 *
 * @param rules as text, since they may be of a kind that the reader does not know
 * @param answers whose query this answers, or nobody
 */
public record CourtSummary(String name, String rules, int players, int balls, Id answers) {
    public static CourtSummary of(Announce court) {
        return new CourtSummary(
                court.name(),
                court.setup().rules().label(),
                court.players().size(),
                court.balls().size(),
                court.answers());
    }

    public static CourtSummary read(Input input) {
        var in = new In(input);
        return new CourtSummary(in.name(), in.name(), in.count(), in.count(), new Id(in.mark()));
    }

    public void write(Output output) {
        var out = new Out(output);
        out.name(name);
        out.name(rules);
        out.count(players);
        out.count(balls);
        out.mark(answers.value());
    }
}
