package squash.sim.match;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Regulation;
import squash.sim.court.Side;
import squash.sim.flight.Flight;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.player.ServiceBox;
import squash.sim.rules.Start;
import squash.sim.rules.Turn;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/**
 * What the rules make of one stroke of a match.
 *
 * @param upAt when the ball reached the front wall fairly, if it did
 */
public record Ruling(@Nullable CourtTime upAt, Verdict verdict) {
    /** Follows the flight of a stroke in the rally that began with this serve. */
    static Ruling on(Flight flight, Start.Serve serve) {
        Stroke stroke = flight.stroke();
        return on(flight, serve.opponentOf(stroke.by()), stroke.number() == 1 ? serve.box() : null);
    }

    /** {@code servedFrom} is null unless the stroke is a serve. */
    public static Ruling on(Flight flight, Id opponent, @Nullable ServiceBox servedFrom) {
        Id striker = flight.stroke().by();
        CourtTime upAt = null;
        int bounces = 0;
        for (Impact impact : flight.impacts()) {
            Why wrong = wrongForAnyStroke(impact, upAt != null);
            if (wrong == null && servedFrom != null && bounces == 0 && isFault(impact, upAt != null, servedFrom)) {
                wrong = Why.FAULT;
            }
            if (wrong != null) {
                return new Ruling(upAt, new Verdict(impact.at(), wrong, opponent, null));
            }
            if (upAt == null && impact.side() == Side.FRONT) {
                upAt = impact.at();
            }
            if (impact.side() == Side.FLOOR && (++bounces == 2 || impact.rolls())) {
                return new Ruling(upAt, new Verdict(impact.at(), Why.NOT_UP, striker, null));
            }
        }
        // Only a ball that was struck outside the court gets here.
        return new Ruling(null, new Verdict(flight.endsAt(), Why.OUT, opponent, null));
    }

    /** The opponent's chance. It includes volleying a ball that would have gone out, or been a fault. */
    Optional<Turn> turn() {
        return upAt != null && upAt.isBefore(verdict.at())
                ? Optional.of(new Turn(upAt.plusMicros(1), verdict.at()))
                : Optional.empty();
    }

    private static @Nullable Why wrongForAnyStroke(Impact impact, boolean isUp) {
        boolean tin = impact.side() == Side.FRONT && impact.point().y() <= Regulation.TIN_TOP;
        if (tin || (impact.side() == Side.FLOOR && !isUp)) {
            return Why.DOWN;
        }
        return Regulation.isOut(impact.side(), impact.point()) ? Why.OUT : null;
    }

    private static boolean isFault(Impact impact, boolean isUp, ServiceBox box) {
        if (!isUp) {
            return impact.side() != Side.FRONT || impact.point().y() <= Regulation.SERVICE_LINE_TOP;
        }
        return impact.side() == Side.FLOOR
                && !Regulation.isInBackQuarter(box.other().side(), impact.point());
    }
}
