package squash.launcher.console;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import squash.net.protocol.CourtEvent;
import squash.net.wire.message.Part;
import squash.sim.cave.CaveId;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.interference.Decision;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Withdrawal;

/** Each event as its row of the {@code --json} stream. The names are a contract: see docs/commands.md. */
final class EventJson {
    private EventJson() {}

    static Json of(CourtEvent event, int port) {
        if (event instanceof CourtEvent.Ready ready) {
            return ready(ready).with("port", port);
        } else if (event instanceof CourtEvent.Joined joined) {
            return row("joined", event)
                    .with("id", joined.id())
                    .with("role", joined.part().plays() ? "player" : "ball")
                    .with("name", joined.name())
                    .with("colour", joined.colour())
                    .with("bot", joined.part() == Part.BOT);
        } else if (event instanceof CourtEvent.Left left) {
            return row("left", event).with("id", left.id()).with("why", left.quit() ? "quit" : "silent");
        } else if (event instanceof CourtEvent.Queued queued) {
            return row("queued", event).with("ball", queued.ball()).with("place", queued.place());
        } else if (event instanceof CourtEvent.Launched launch) {
            return row("launched", event)
                    .with("ball", launch.ball())
                    .with("rally", launch.rally())
                    .with("point", launch.point())
                    .with("velocity", launch.velocity());
        } else if (event instanceof CourtEvent.Struck struck) {
            return strike(struck);
        } else if (event instanceof CourtEvent.Bounced bounced) {
            return impact(bounced);
        } else if (event instanceof CourtEvent.Called called) {
            return call(called);
        } else if (event instanceof CourtEvent.Walkover walkover) {
            Withdrawal match = walkover.withdrawal();
            return withHeadStart(row("walkover", event), match.score())
                    .with("winners", idsOf(match.winners()))
                    .with("losers", idsOf(match.losers()))
                    .with("why", match.why().label())
                    .with("score", byPlayer(match.score(), Seat::points))
                    .with("games", byPlayer(match.score(), Seat::games));
        } else if (event instanceof CourtEvent.Handicap handicap) {
            return row("handicap", event)
                    .with("score", byPlayer(handicap.score(), Seat::points))
                    .with("games", byPlayer(handicap.score(), Seat::games));
        } else if (event instanceof CourtEvent.Takeover takeover) {
            return row("takeover", event).with("role", takeover.role()).with("by", takeover.by());
        } else if (event instanceof CourtEvent.Status status) {
            return row("status", event)
                    .with("balls", new TreeMap<>(status.balls()))
                    .with("players", new TreeMap<>(status.players()))
                    .with("score", byPlayer(status.score(), Seat::points));
        } else if (event instanceof CourtEvent.Collided meeting) {
            return row("collision", event)
                    .with("balls", meeting.balls())
                    .with("point", meeting.point())
                    .with("normal", meeting.normal())
                    .with("radius", meeting.radius())
                    .with("before", meeting.before())
                    .with("velocity", meeting.velocity());
        } else if (event instanceof CourtEvent.RoundEnded round) {
            return row("round", event)
                    .with("number", round.number())
                    .with("winners", round.winners())
                    .with("score", byPlayer(round.score(), Seat::points))
                    .with("tally", byPlayer(round.score(), Seat::games));
        } else if (event instanceof CourtEvent.HandedOver handover) {
            return row("handover", event).with("id", handover.id()).with("to", handover.to());
        }
        return row("gap", (CourtEvent.Gap) event);
    }

    private static Json ready(CourtEvent.Ready ready) {
        Size size = ready.setup().size();
        Json row = row("ready", ready)
                .with("id", ready.id())
                .with("role", ready.role())
                .with("court", ready.court())
                .with("courtName", ready.courtName())
                .with("colour", ready.colour())
                .with("rules", ready.setup().rules().label())
                .with("walls", ready.setup().walls())
                .with("size", List.of(size.width(), size.length(), size.height()));
        if (ready.setup().roundSeconds().isPresent()) {
            row = row.with("roundSeconds", ready.setup().roundSeconds().orElseThrow());
        }
        if (ready.setup().handicap()) {
            row = row.with("handicap", true);
        }
        CaveId cave = ready.setup().cave();
        return cave == null ? row : row.with("seed", cave.seed()).with("blocks", cave.checksumText());
    }

    private static Json strike(CourtEvent.Struck struck) {
        Stroke stroke = struck.stroke();
        return row("strike", struck)
                .with("ball", struck.ball())
                .with("rally", struck.rally())
                .with("stroke", stroke.number())
                .with("player", stroke.by())
                .with("point", stroke.point())
                .with("normal", stroke.hit().normal())
                .with("gain", stroke.hit().gain())
                .with("before", struck.before())
                .with("velocity", stroke.velocity());
    }

    private static Json impact(CourtEvent.Bounced bounced) {
        Impact impact = bounced.impact();
        return row("impact", bounced)
                .with("ball", bounced.ball())
                .with("rally", bounced.rally())
                .with("stroke", bounced.stroke())
                .with("surface", impact.side().label())
                .with("point", impact.point())
                .with("normal", impact.surface().normal())
                .with("factor", impact.factor())
                .with("before", impact.before())
                .with("velocity", impact.velocity());
    }

    private static Json call(CourtEvent.Called called) {
        Call call = called.call();
        List<String> remarks =
                call.remarks().stream().sorted().map(Call.Remark::label).toList();
        Json row = row("call", called)
                .with("ball", call.ball())
                .with("rally", call.rally())
                .with("winner", call.verdict().winner())
                .with("why", call.verdict().why().label())
                .with("score", byPlayer(call.score(), Seat::points))
                .with("games", byPlayer(call.score(), Seat::games))
                .with("remarks", remarks);
        Decision decision = call.verdict().decision();
        if (decision != null) {
            row = row.with(
                    "decision",
                    new Json()
                            .with("reason", decision.reason().label())
                            .with("striker", decision.striker())
                            .with("at", decision.at())
                            .with("ball", decision.ball())
                            .with("players", decision.players()));
        }
        row = withHeadStart(row, call.score());
        List<List<Id>> sides =
                Seat.sides(call.score()).stream().map(EventJson::idsOf).toList();
        return sides.size() < call.score().size() ? row.with("sides", sides) : row;
    }

    private static Json withHeadStart(Json row, List<Seat> score) {
        return Seat.withAHeadStart(score).isEmpty() ? row : row.with("handicap", byPlayer(score, Seat::headStart));
    }

    private static Json row(String kind, CourtEvent event) {
        return new Json().with("event", kind).with("t", event.at());
    }

    private static Map<Id, Integer> byPlayer(List<Seat> seats, ToIntFunction<Seat> number) {
        var numbers = new TreeMap<Id, Integer>();
        seats.forEach(seat -> numbers.put(seat.player(), number.applyAsInt(seat)));
        return numbers;
    }

    private static List<Id> idsOf(List<Seat> seats) {
        return seats.stream().map(Seat::player).toList();
    }
}
