package squash.net.simulation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import squash.net.protocol.Timing;
import squash.net.wire.Header;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.BallReport.RallyHistory;
import squash.net.wire.message.CourtState;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.flight.Stroke;
import squash.sim.player.Strike;

/** The honest strikes that were published in a run, and when the balls made their instants final. */
final class Claims {
    /** A ball may not have heard yet of a player who joined this lately, or of a bot's new runner. */
    private static final double NEWCOMER_SECONDS = 1;

    private final Map<Id, Id> voiceOfBot = new HashMap<>();
    private final Map<Id, List<CourtTime>> handedOverAt = new HashMap<>();
    private final Map<Strike, FirstSent> strikes = new LinkedHashMap<>();
    private final Map<Id, TreeMap<CourtTime, CourtTime>> madeFinalAt = new HashMap<>();

    private record FirstSent(double at, boolean byVeteran) {}

    boolean isNew(Strike strike) {
        return !strikes.containsKey(strike);
    }

    void published(SimulatedLan.Sent sent, Strike strike) {
        strikes.computeIfAbsent(
                strike,
                first -> new FirstSent(
                        sent.at(), strike.at().secondsSince(sent.by().ready().at()) > NEWCOMER_SECONDS));
    }

    /** On the LAN's clock. */
    double firstSentAt(Strike strike) {
        return strikes.get(strike).at();
    }

    void listed(Header header, CourtState state) {
        state.roster().stream().filter(member -> member.handover() != null).forEach(bot -> {
            Id before = voiceOfBot.put(bot.id(), bot.voice());
            if (!bot.voice().equals(before)) {
                handedOverAt
                        .computeIfAbsent(bot.id(), first -> new ArrayList<>())
                        .add(header.time());
            }
        });
    }

    void published(Header header, BallReport report) {
        var instants = madeFinalAt.computeIfAbsent(report.ball(), first -> new TreeMap<>());
        for (RallyHistory reported : report.chapters()) {
            if (instants.ceilingKey(reported.finalUntil()) == null) {
                instants.put(reported.finalUntil(), header.time());
            }
        }
    }

    List<Strike> answering(Stroke stroke) {
        int mark = stroke.mark();
        return strikes.keySet().stream()
                .filter(strike -> strike.answers() == mark)
                .toList();
    }

    /** Whether the ball made this strike's instant final before its wait ran out, and so had to hear its player. */
    boolean wasAwaited(Strike strike) {
        var report = madeFinalAt.get(strike.ball()).ceilingEntry(strike.at());
        boolean inAHandover = handedOverAt.getOrDefault(strike.by(), List.of()).stream()
                .anyMatch(at -> Math.abs(at.secondsSince(strike.at())) < NEWCOMER_SECONDS);
        return strikes.get(strike).byVeteran()
                && !inAHandover
                && (report == null || report.getValue().secondsSince(strike.at()) < Timing.FINAL_AT_LATEST);
    }
}
