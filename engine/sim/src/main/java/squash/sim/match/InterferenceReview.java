package squash.sim.match;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.interference.BallHit;
import squash.sim.interference.Decision;
import squash.sim.interference.Finding;
import squash.sim.interference.Interference;
import squash.sim.interference.Reason;
import squash.sim.interference.Situation;
import squash.sim.interference.Track;
import squash.sim.player.Appeal;
import squash.sim.player.Racket;
import squash.sim.rules.Rally;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Rules;
import squash.sim.rules.Start;
import squash.sim.rules.Turn;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** The end of one rally before a referee who calls interference: a ball that hit somebody, or a striker who asked. */
record InterferenceReview(Rules rules, RefereeInput input, Start.Serve serve, Rally rally, CourtTime now) {
    /** Several of a player's beats. Whoever has not been heard by then may have asked, so it is a let. */
    private static final double PATIENCE_SECONDS = 2.5;

    private static final Comparator<Decision> BEST_FOR_THE_STRIKER = Comparator.<Decision, Finding.Outcome>comparing(
                    decision -> decision.finding().outcome())
            .thenComparing(decision -> decision.reason() != Reason.NONE);

    /** What becomes of the verdict that follows from the flight alone; empty while somebody has yet to be heard. */
    Optional<Verdict> review(Verdict plain) {
        Flight flight = racketFlight(0);
        if (flight == null) {
            return Optional.of(Verdict.let(plain.at()));
        }
        List<Id> returners = serve.opponentsOf(flight.stroke().by());
        boolean isHit = plain.why() == Why.HIT;
        if (!isHit && returners.contains(plain.winner())) {
            return Optional.of(plain);
        }
        Turn turn = Ruling.on(flight, serve).turn().orElse(null);
        List<RosterPlayer> askers = input.players().stream()
                .filter(player -> serve.returnersOf(flight.stroke()).contains(player.id())
                        && answers(player.wishes().appeal(), flight.stroke(), plain.at()))
                .toList();
        CourtTime needed = askers.stream()
                .map(asker -> Interference.heardUntil(appealOf(asker), turn == null ? plain.at() : turn.until()))
                .reduce(plain.at(), CourtTime::orLater);
        if (!(isHit || !askers.isEmpty() ? serve.players() : returners)
                .stream().allMatch(player -> isHeard(player, needed))) {
            return Optional.of(Verdict.let(plain.at())).filter(let -> now.secondsSince(needed) > PATIENCE_SECONDS);
        }
        boolean cameBack = plain.at().isAfter(flight.comesBackAt());
        if (turn != null && cameBack && !askers.isEmpty() && !returners.contains(plain.winner())) {
            return askers.stream()
                    .flatMap(asker -> decisions(asker, flight, turn))
                    .max(BEST_FOR_THE_STRIKER)
                    .map(decision -> verdict(plain, decision));
        }
        return Optional.of(isHit ? verdict(plain, onTheHit(flight, returners, cameBack)) : plain);
    }

    private Stream<Decision> decisions(RosterPlayer asker, Flight flight, Turn turn) {
        Appeal appeal = appealOf(asker);
        return serve.sideOf(flight.stroke().by()).stream().map(opponent -> {
            Situation situation = situation(flight, turn, asker.id(), opponent);
            Vec3 seen =
                    appeal.seen().getOrDefault(opponent, situation.opponent().at(appeal.at()));
            Interference.Answer answer = Interference.decide(situation, appeal, seen);
            return new Decision(
                    answer.finding(),
                    answer.reason(),
                    asker.id(),
                    appeal.at(),
                    flight.positionAt(appeal.at()),
                    answer.contact(),
                    placesAt(appeal.at()));
        });
    }

    private Decision onTheHit(Flight shot, List<Id> returners, boolean cameBack) {
        Stroke hit = rally.stroke();
        Id striker = shot.stroke().by();
        Finding finding;
        if (!returners.contains(hit.by())) {
            finding = Finding.HIT_OWN_SIDE;
        } else if (cameBack) {
            finding = Finding.HIT_RECEIVER;
        } else {
            boolean good = Ruling.on(shot, serve).upAt() != null;
            Situation before = Optional.ofNullable(racketFlight(1))
                    .flatMap(flight ->
                            Ruling.on(flight, serve).turn().map(turn -> situation(flight, turn, striker, hit.by())))
                    .orElse(null);
            finding = before == null && shot.stroke().number() != 1
                    ? Finding.IN_DOUBT
                    : BallHit.decide(shot, good, before, serve.isDoubles());
        }
        return new Decision(
                finding,
                Reason.HIT,
                striker,
                hit.at(),
                hit.point(),
                shot.stroke().point(),
                placesAt(hit.at()));
    }

    private Verdict verdict(Verdict plain, Decision decision) {
        Id striker = decision.striker();
        Id opponent = serve.opponentOf(striker);
        return switch (decision.finding().outcome()) {
            case STROKE -> new Verdict(plain.at(), Why.STROKE, striker, decision);
            case LET -> new Verdict(plain.at(), Why.LET, null, decision);
            case NO_LET -> new Verdict(plain.at(), Why.NO_LET, opponent, decision);
            case HIT ->
                new Verdict(
                        plain.at(), Why.HIT, decision.finding() == Finding.HIT_RECEIVER ? striker : opponent, decision);
        };
    }

    private Situation situation(Flight flight, Turn turn, Id striker, Id opponent) {
        return new Situation(
                flight,
                turn.from(),
                turn.until(),
                rules.racket(Racket.REAL_CM),
                trackOf(striker),
                trackOf(opponent),
                serve.isDoubles());
    }

    /** The flight of the last stroke that a racket made, or of one before it; null if this process has missed it. */
    private @Nullable Flight racketFlight(int back) {
        int index = rally.flights().size() - 1 - back - (rally.stroke().cause() == Hit.Cause.BODY ? 1 : 0);
        return index < 0
                        || !serve.players()
                                .contains(rally.flights().get(index).stroke().by())
                ? null
                : rally.flights().get(index);
    }

    private Map<Id, Vec3> placesAt(CourtTime time) {
        var places = new HashMap<Id, Vec3>();
        serve.players().forEach(player -> places.put(player, trackOf(player).at(time)));
        return places;
    }

    private boolean isHeard(Id player, CourtTime until) {
        Track track = input.tracks().get(player);
        return track != null && !track.heardUntil().isBefore(until);
    }

    private Track trackOf(Id player) {
        return Objects.requireNonNull(input.tracks().get(player));
    }

    private static Appeal appealOf(RosterPlayer asker) {
        return Objects.requireNonNull(asker.wishes().appeal());
    }

    private static boolean answers(@Nullable Appeal appeal, Stroke stroke, CourtTime end) {
        return appeal != null
                && appeal.answers() == stroke.mark()
                && appeal.at().isAfter(stroke.at())
                && !appeal.at().isAfter(end);
    }
}
