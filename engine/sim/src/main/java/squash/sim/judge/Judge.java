package squash.sim.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.interference.BodyContact;
import squash.sim.player.Racket;
import squash.sim.player.Strike;
import squash.sim.rules.Board;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;
import squash.sim.rules.Verdict;

/**
 * Writes one rally's history from the strikes that are claimed. The ball's judge has the last word. Every other
 * process runs one too, so that it shows at once what the ball is going to say.
 */
public final class Judge implements History {
    /** More of one player's strikes than this cannot wait to become final. While a ball is held up, reports add up. */
    public static final int MAX_OPEN_STRIKES = 24;
    /** How far a player's clock may be ahead of the judge's before their strikes count as dated in the future. */
    public static final double CLOCK_SLACK_SECONDS = 0.3;
    /** For rounding on the wire. */
    private static final double SLACK_METRES = 0.01;

    private final Rules rules;
    private final BiConsumer<Strike, Refusal> refused;
    private final List<Claim> claims = new ArrayList<>();
    /** A line is drawn again and again where balls collide, and should not be flown again. */
    private final Map<Stroke, Flight> flown = new HashMap<>();

    private List<Stroke> knocks = List.of();
    private CourtTime sealedUntil = CourtTime.ZERO;
    private Rally settled;
    private Rally line;
    private CourtTime finalUntil;
    private @Nullable CourtTime endsAt;

    /** A strike may be refused long after it was weighed, when the stroke that it answers becomes known. */
    public Judge(Rules rules, Opening opening, BiConsumer<Strike, Refusal> refused) {
        this(rules, rules.open(opening), opening.at().plusMicros(-1).orLater(CourtTime.ZERO), refused);
    }

    public Judge(Rules rules, Opening opening) {
        this(rules, opening, (strike, why) -> {});
    }

    /** Goes on from what is final in that history. */
    public Judge(Rules rules, History history) {
        this(rules, history.settled(), history.finalUntil(), (strike, why) -> {});
    }

    private Judge(Rules rules, Rally settled, CourtTime finalUntil, BiConsumer<Strike, Refusal> refused) {
        this.rules = rules;
        this.refused = refused;
        this.settled = settled;
        this.line = settled;
        this.finalUntil = finalUntil;
    }

    @Override
    public Rally settled() {
        return settled;
    }

    @Override
    public Rally line() {
        return line;
    }

    @Override
    public CourtTime finalUntil() {
        return finalUntil;
    }

    @Override
    public CourtTime endsAt() {
        if (endsAt == null) {
            endsAt = rules.verdict(line).map(Verdict::at).orElse(CourtTime.NEVER);
        }
        return endsAt;
    }

    @Override
    public boolean endorses(Strike strike) {
        return claims.stream()
                .anyMatch(claim -> claim.isEndorsed()
                        && claim.by().equals(strike.by())
                        && claim.at().equals(strike.at()));
    }

    /** Takes a strike that this player reported at that instant. One that answers an unknown stroke waits for it. */
    public void weigh(Strike strike, Claimant player, CourtTime reportedAt, Board board, CourtTime now) {
        if (!strike.by().equals(player.id())) {
            refused.accept(strike, Refusal.NOT_THEIR_OWN);
        } else if (!strike.at().isAfter(finalUntil)) {
            // Any other is an old strike, repeated.
            if (strike.answers() == settled.stroke().mark()) {
                refused.accept(strike, Refusal.TOO_EARLY);
            }
        } else if (strike.at().isAfter(reportedAt) || strike.at().secondsSince(now) > CLOCK_SLACK_SECONDS) {
            refused.accept(strike, Refusal.IN_THE_FUTURE);
        } else if (!player.canHaveBeenAt(strike.stance(), strike.at())) {
            refused.accept(strike, Refusal.OUT_OF_REACH);
        } else if (strike.at().isAfter(sealedUntil) && hasRoomFor(strike)) {
            claims.add(new Claim(strike, player.racket()));
            redraw(board);
        }
    }

    /** A strike passes through here on its way to every screen, so this and {@link #redraw} are plain loops. */
    private boolean hasRoomFor(Strike strike) {
        int open = 0;
        for (Claim claim : claims) {
            if (claim.by().value() == strike.by().value()) {
                open++;
                if (!claim.isEndorsed()
                        && claim.at().micros() == strike.at().micros()
                        && claim.strike().answers() == strike.answers()) {
                    return false;
                }
            }
        }
        return open < MAX_OPEN_STRIKES;
    }

    /** Whether the strike answers the line's last stroke, at an instant when its player may. */
    public boolean isInTurn(Strike strike, Board board) {
        return strike.answers() == line.stroke().mark() && isInTurn(strike, board, line);
    }

    /** Other balls meet this one with these strokes, in order of time, whatever their numbers say. */
    public void knock(List<Stroke> all, Board board) {
        if (!all.equals(knocks)) {
            knocks = all;
            redraw(board);
        }
    }

    /** Takes no further strike up to that instant. Only other balls can still change the line before it. */
    public void seal(CourtTime until) {
        sealedUntil = sealedUntil.orLater(until);
    }

    public CourtTime sealedUntil() {
        return sealedUntil.orLater(finalUntil);
    }

    /** Makes the line final up to that instant. */
    public void settle(CourtTime until) {
        for (Flight flight : unsettled()) {
            if (flight.stroke().number() > settled.stroke().number()
                    && !flight.stroke().at().isAfter(until)) {
                settled = settled.then(flight);
            }
        }
        finalUntil = finalUntil.orLater(until);
        claims.removeIf(claim -> !claim.at().isAfter(finalUntil));
        flown.keySet().removeIf(stroke -> !stroke.at().isAfter(finalUntil));
    }

    /** Takes the ball's word: these are its last strokes in a row, and they are final up to that instant. */
    public void follow(List<Stroke> strokes, CourtTime until, Board board) {
        int first = strokes.isEmpty() ? 1 : strokes.get(0).number();
        boolean lacksTheStart = first == 1 && settled.flights().get(0).stroke().number() > 0;
        var flights = new ArrayList<>((lacksTheStart ? rules.open(opening()) : settled).flights());
        flights.removeIf(flight -> flight.stroke().number() >= first);
        if (first > settled.stroke().number() + 1) {
            flights.clear();
        }
        finalUntil = until;
        claims.removeIf(claim -> claim.isEndorsed() || !claim.at().isAfter(finalUntil));
        Stroke previous =
                flights.isEmpty() ? null : flights.get(flights.size() - 1).stroke();
        for (Stroke stroke : strokes) {
            if (previous == null || !stroke.at().isAfter(finalUntil)) {
                flights.add(flightOf(stroke));
            } else if (stroke.cause() != Hit.Cause.BALL) {
                claims.add(Claim.endorsed(opening().ball(), previous.mark(), stroke));
            }
            previous = stroke;
        }
        settled = new Rally(opening(), flights);
        flown.keySet().removeIf(stroke -> !stroke.at().isAfter(finalUntil));
        redraw(board);
    }

    private void redraw(Board board) {
        Rally drawn = settled;
        while (drawn.stroke().number() - settled.stroke().number() < Rally.STROKES_KEPT - 1) {
            Claim best = bestAnswerTo(drawn.stroke().mark());
            Stroke knock = knockAfter(drawn.stroke());
            if (knock != null && (best == null || knock.at().isBefore(best.at()))) {
                drawn = drawn.then(flightOf(knock));
                continue;
            }
            if (best == null) {
                break;
            }
            Refusal objection = objection(best, board, drawn);
            if (objection == null) {
                drawn = drawn.then(flightOf(rules.strokeOf(drawn, best.strike())));
            } else {
                claims.remove(best);
                refused.accept(best.strike(), objection);
            }
        }
        line = drawn;
        endsAt = null;
    }

    private @Nullable Claim bestAnswerTo(int mark) {
        Claim best = null;
        for (Claim claim : claims) {
            if (claim.strike().answers() == mark && (best == null || Claim.PRECEDENCE.compare(claim, best) < 0)) {
                best = claim;
            }
        }
        return best;
    }

    private @Nullable Stroke knockAfter(Stroke last) {
        for (Stroke knock : knocks) {
            if (knock.at().isAfter(last.at().orLater(finalUntil))) {
                return new Stroke(
                        last.number() + 1, knock.at(), knock.by(), knock.point(), knock.hit(), knock.velocity());
            }
        }
        return null;
    }

    /** Why this cannot be the rally's next stroke, if it cannot. */
    private @Nullable Refusal objection(Claim claim, Board board, Rally rally) {
        Strike strike = claim.strike();
        Racket racket = claim.racket();
        if (!strike.at().isAfter(rally.stroke().at())) {
            return Refusal.TOO_EARLY;
        }
        if (racket == null) {
            return null;
        }
        if (!isInTurn(strike, board, rally)) {
            return Refusal.OUT_OF_TURN;
        }
        Vec3 ball = rally.flight().positionAt(strike.at());
        Vec3 nearer = ball.plus(strike.stance().minus(ball).unit(), SLACK_METRES);
        boolean reaches = isOfTheBody(strike)
                ? BodyContact.touches(strike.stance(), ball, SLACK_METRES)
                : racket.reaches(strike.stance(), nearer);
        if (ball.distanceTo(strike.point()) > SLACK_METRES || !reaches) {
            return Refusal.OUT_OF_REACH;
        }
        return isOfTheBody(strike) || rules.permitsGain(racket, strike.hit().gain()) ? null : Refusal.ILLEGAL_GAIN;
    }

    private boolean isInTurn(Strike strike, Board board, Rally rally) {
        return (isOfTheBody(strike) ? rules.exposure(board, rally, strike.by()) : rules.turn(board, rally, strike.by()))
                .filter(turn -> turn.includes(strike.at()))
                .isPresent();
    }

    /** Whether it says that the ball has hit its player. */
    private static boolean isOfTheBody(Strike strike) {
        return strike.hit().cause() == Hit.Cause.BODY;
    }

    /** A flight that is already known is kept, with all that has been worked out of it. */
    private Flight flightOf(Stroke stroke) {
        int index = line.flights().size() - 1 - (line.stroke().number() - stroke.number());
        if (index >= 0
                && index < line.flights().size()
                && line.flights().get(index).stroke().equals(stroke)) {
            return line.flights().get(index);
        }
        return knocks.isEmpty()
                ? Flight.of(rules.court(), stroke)
                : flown.computeIfAbsent(stroke, first -> Flight.of(rules.court(), stroke));
    }
}
