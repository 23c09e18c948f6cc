package squash.launcher.console;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import squash.net.protocol.CourtEvent;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.flight.Stroke;
import squash.sim.game.Words;
import squash.sim.interference.Decision;
import squash.sim.match.ScoreCall;
import squash.sim.rules.Call;
import squash.sim.rules.Call.Remark;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** Tells the events of a court as a person would, a line for each that is worth one. */
final class Commentary {
    private static final int SECONDS_BETWEEN_SCORES = 10;
    private static final double KMH_PER_METRE_A_SECOND = 3.6;

    /** Those who left keep their names for a while, since a call may still mention them. */
    private static final int NAMES_KEPT = 128;

    private final Map<Id, String> names = new LruMap<>(NAMES_KEPT);
    private Setup setup = Setup.arcade(Setup.MIN_WALLS, Size.REGULATION);
    private String lastScore = "";
    private Id striker = Id.NOBODY;
    private Id server = Id.NOBODY;
    private int strokes;
    private boolean metTheFloor;
    private boolean metTheFrontWallFirst;

    /** Empty for an event that is worth no line. */
    String words(CourtEvent event) {
        if (event instanceof CourtEvent.Ready ready) {
            return arrival(ready);
        } else if (event instanceof CourtEvent.Joined joined) {
            return welcome(joined);
        } else if (event instanceof CourtEvent.Left left) {
            return nameOf(left.id()) + (left.quit() ? " leaves" : " has gone silent");
        } else if (event instanceof CourtEvent.Queued queued) {
            return nameOf(queued.ball()) + " waits, number " + queued.place() + " in the queue";
        } else if (event instanceof CourtEvent.Launched launched) {
            return nameOf(launched.ball()) + " is launched";
        } else if (event instanceof CourtEvent.Struck struck) {
            return shot(struck);
        } else if (event instanceof CourtEvent.Bounced bounced) {
            metTheFrontWallFirst |= !metTheFloor && bounced.impact().side() == Side.FRONT;
            metTheFloor |= bounced.impact().side() == Side.FLOOR;
            return "";
        } else if (event instanceof CourtEvent.Called called) {
            return setup instanceof Setup.Match match
                    ? marking(match, called.call())
                    : nameOf(called.call().ball()) + " is dead";
        } else if (event instanceof CourtEvent.Walkover walkover) {
            return "Walkover to " + namesOf(walkover.withdrawal().winners());
        } else if (event instanceof CourtEvent.Handicap handicap) {
            List<Seat> ahead = Seat.withAHeadStart(handicap.score());
            return "Handicap: "
                    + Words.headStart(
                            ahead.stream().map(seat -> nameOf(seat.player())).toList(),
                            ahead.get(0).headStart());
        } else if (event instanceof CourtEvent.Takeover takeover) {
            return "Another process has taken over " + (takeover.role().equals("ball") ? "a ball" : "the terrain")
                    + ". Play on";
        } else if (event instanceof CourtEvent.Collided meeting) {
            return "  " + nameOf(meeting.balls().get(0)) + " meets "
                    + nameOf(meeting.balls().get(1)).replace("The ", "the ");
        } else if (event instanceof CourtEvent.RoundEnded round) {
            return result(round);
        } else if (event instanceof CourtEvent.HandedOver) {
            return "";
        } else if (event instanceof CourtEvent.Status status) {
            return standings(status);
        }
        strokes = 0;
        return "Some of the play was missed here";
    }

    private String arrival(CourtEvent.Ready ready) {
        if (ready.setup().tournament()) {
            // The same players have new ids on each court, and are not their own namesakes.
            names.clear();
        }
        setup = ready.setup();
        strokes = 0;
        Colour colour = ready.colour();
        String court = '"' + ready.courtName() + '"';
        String place =
                switch (ready.role()) {
                    case "terrain" -> "Hosting " + court;
                    case "watcher" -> "Watching " + court;
                    default -> "On " + court + " as the " + (colour == null ? "" : colour.label() + " ") + ready.role();
                };
        return place + ": " + Words.of(setup);
    }

    private String welcome(CourtEvent.Joined joined) {
        String colour = joined.colour().label();
        names.remove(joined.id());

        if (!joined.part().plays()) {
            names.put(joined.id(), "The " + colour + " ball");
            return nameOf(joined.id()) + " joins";
        }
        names.put(
                joined.id(), names.containsValue(joined.name()) ? joined.name() + " (" + colour + ")" : joined.name());
        boolean saysItsColour = joined.name().equalsIgnoreCase(colour + " bot");
        return joined.name() + " joins" + (saysItsColour ? "" : " in " + colour);
    }

    private String shot(CourtEvent.Struck struck) {
        Stroke stroke = struck.stroke();
        String verb = setup instanceof Setup.Arcade
                ? " hits " + nameOf(struck.ball()).replace("The ", "the ")
                : stroke.number() == 1 && struck.rally() > 0
                        ? " serves"
                        : stroke.number() > 1 && !metTheFloor ? " volleys" : " hits";
        striker = stroke.by();
        server = stroke.number() == 1 ? striker : server;
        strokes = stroke.number();
        metTheFloor = false;
        metTheFrontWallFirst = false;
        double depth = stroke.point().z() / setup.size().length();
        return "  " + nameOf(striker) + verb + " from the " + (depth < 0.4 ? "front" : depth < 0.7 ? "middle" : "back")
                + (stroke.point().x() < 0 ? " left, " : " right, ")
                + Math.round(stroke.velocity().length() * KMH_PER_METRE_A_SECOND) + " km/h";
    }

    private String marking(Setup.Match match, Call call) {
        Id winner = call.verdict().winner();
        String reason =
                switch (call.verdict().why()) {
                    case NOT_UP -> "Not up, it bounced twice";
                    case DOWN ->
                        strokes == 0
                                ? "Down"
                                : metTheFrontWallFirst ? "Down, in the tin" : "Down, short of the front wall";
                    case OUT -> "Out";
                    case FAULT -> "Fault";
                    case LET, DEAD -> "Let, the rally is played again";
                    case STROKE -> "Stroke";
                    case NO_LET -> "No let";
                    case HIT -> "Hit";
                };
        var line = new StringBuilder(reason + ". ");
        Decision decision = call.verdict().decision();
        if (decision != null) {
            line.append(decision.words()).append(". ");
        }
        if (winner != null) {
            line.append("Point to ")
                    .append(namesOf(Seat.sideOf(call.score(), winner)))
                    .append(strokes > 1 ? " after " + strokes + " shots. " : ". ");
        }
        strokes = 0;
        var score = ScoreCall.of(match, call, server);
        server = score.server();
        line.append(call.remarks().contains(Remark.HAND_OUT) ? "Hand out, " : "")
                .append(score.reachesTieBreak() ? score.words() : score(score.sides(), Seat::points));
        if (winner != null
                && (call.remarks().contains(Remark.MATCH) || call.remarks().contains(Remark.GAME))) {
            line.append(call.remarks().contains(Remark.MATCH) ? ". Game and match to " : ". Game to ")
                    .append(namesOf(Seat.sideOf(call.score(), winner)));
            line.append(Seat.withAHeadStart(call.score()).isEmpty() ? "" : ", with a handicap");
            line.append(". Games: ").append(score(score.sides(), Seat::games));
        } else if (call.remarks().contains(Remark.MATCH_BALL) || call.remarks().contains(Remark.GAME_BALL)) {
            line.append(call.remarks().contains(Remark.MATCH_BALL) ? ", match ball" : ", game ball");
        }
        return line.toString();
    }

    private String result(CourtEvent.RoundEnded round) {
        List<List<Seat>> ranked = round.score().stream()
                .sorted(Comparator.comparing(seat -> -seat.points()))
                .map(List::of)
                .toList();
        String winners = round.winners().stream().map(this::nameOf).collect(Collectors.joining(" and "));
        return "Round " + round.number()
                + (ranked.isEmpty()
                        ? " is over"
                        : (round.winners().size() > 1 ? " is shared by " : " to ") + winners + ". "
                                + score(ranked, Seat::points) + ". Rounds: " + score(ranked, Seat::games));
    }

    /** An arcade score changes with almost every strike, so it is told now and then. */
    private String standings(CourtEvent.Status status) {
        String score = score(Seat.sides(status.score()), Seat::points);
        if (setup instanceof Setup.Match
                || Math.round(status.at().seconds()) % SECONDS_BETWEEN_SCORES != 0
                || score.equals(lastScore)) {
            return "";
        }
        lastScore = score;
        return score.isEmpty() ? "" : "Score: " + score;
    }

    private String score(List<List<Seat>> sides, ToIntFunction<Seat> number) {
        return sides.stream()
                .map(side -> namesOf(side) + " " + number.applyAsInt(side.get(0)))
                .collect(Collectors.joining(", "));
    }

    private String namesOf(List<Seat> side) {
        return side.stream().map(seat -> nameOf(seat.player())).collect(Collectors.joining(" and "));
    }

    private String nameOf(Id id) {
        return names.getOrDefault(id, id.toString());
    }
}
