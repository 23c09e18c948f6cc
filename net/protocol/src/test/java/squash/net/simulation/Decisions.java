package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import squash.net.wire.Header;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.Id;
import squash.sim.game.RuleSets;
import squash.sim.interference.Decision;
import squash.sim.interference.MoveLog;
import squash.sim.interference.Reason;
import squash.sim.interference.Track;
import squash.sim.player.Appeal;
import squash.sim.player.Legs;
import squash.sim.player.Racket;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** Holds each call of a referee for interference against all that the players sent, whether it arrived or not. */
final class Decisions {
    private static final double NEAR_METRES = 0.1;

    private final Promises promises;
    private final Map<Id, MoveLog> moves = new HashMap<>();
    private final Map<Id, Appeal> appeals = new HashMap<>();
    private final Set<Call> checked = new HashSet<>();
    private Legs legs;
    private boolean refereed;

    Decisions(Promises promises) {
        this.promises = promises;
    }

    void published(Station by, Header header, PlayerReport report) {
        if (!header.time().isAfter(by.cheatedUntil)) {
            moves.remove(header.sender());
            appeals.remove(header.sender());
        } else if (refereed) {
            moves.computeIfAbsent(header.sender(), first -> new MoveLog(legs)).hear(report.move(), header.time());
            appeals.put(header.sender(), report.wishes().appeal());
        }
    }

    void called(CourtState state) {
        Setup setup = state.charter().setup();
        if (setup.interference() && !refereed) {
            refereed = true;
            legs = RuleSets.of(setup).racket(Racket.REAL_CM).legs();
        }
        for (Call call : state.board().calls()) {
            if (refereed && checked.add(call) && !promises.splits.covers(promises.lan.now())) {
                check(call, state);
            }
        }
    }

    private void check(Call call, CourtState state) {
        Verdict verdict = call.verdict();
        for (Seat seat : call.score()) {
            Id voice = state.member(seat.player()).map(Member::voice).orElse(Id.NOBODY);
            Appeal appeal = appeals.get(voice);
            if (appeal != null
                    && !appeal.at().isAfter(verdict.at())
                    && !Seat.together(call.score(), seat.player(), verdict.winner())) {
                assertThat(verdict.why())
                        .as("the answer to %s on %s", appeal, promises.lan)
                        .isNotEqualTo(Why.NOT_UP);
                promises.count(Check.NO_APPEAL_IS_A_MISS, 1);
            }
            Decision decision = verdict.decision();
            Track truth = Optional.ofNullable(moves.get(voice))
                    .flatMap(MoveLog::track)
                    .orElse(null);
            boolean turnsOnPlaces = decision != null
                    && verdict.winner() != null
                    && decision.reason() != Reason.HIT
                    && (seat.player().equals(decision.striker()) || call.score().size() == 2);
            if (turnsOnPlaces && truth != null && truth.isSure(decision.at(), decision.at())) {
                assertThat(decision.players().get(seat.player()).distanceTo(truth.at(decision.at())))
                        .as("the referee's error in %s on %s", decision, promises.lan)
                        .isLessThan(NEAR_METRES);
                promises.count(Check.TRUE_PLACES, 1);
            }
        }
    }
}
