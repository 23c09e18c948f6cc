package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.game.BallSnapshot;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.tournament.Score;

/** Promise 9: nothing that an {@link Impostor} makes up is believed, and nobody leaves on another's word. */
final class OwnVoice {
    private final SimulatedLan lan;

    private final Set<Id> saidGoodbye = new HashSet<>();
    private final Map<Id, CourtState> states = new HashMap<>();

    OwnVoice(SimulatedLan lan) {
        this.lan = lan;
        lan.tap(this::see);
    }

    /** Looks at what each process shows, and says at how many. */
    int check() {
        int looked = 0;
        for (Station station : lan.running()) {
            if (station.node != null
                    && station.frozenUntil <= lan.now()
                    && station.screenUpdate() != null
                    && station.screenUpdate().state() instanceof Snapshot court) {
                assertThat(Stream.concat(
                                court.players().stream().map(PlayerSnapshot::name),
                                court.balls().stream().map(BallSnapshot::name)))
                        .as("the names at %s on %s", station, lan)
                        .noneMatch(name -> name.startsWith(Impostor.NAME));
                assertThat(station.state.revision())
                        .as("the state at %s on %s", station, lan)
                        .isLessThan(Impostor.NUMBER);
                looked++;
            }
        }
        return looked;
    }

    private void see(SimulatedLan.Sent sent) {
        Id sender = sent.packet().header().sender();
        Message message = sent.packet().message();
        if (sent.isRelayed()) {
            return;
        } else if (sent.by().tamper != null) {
            // Its next honest state does not follow from its last.
            states.remove(sender);
        } else if (message instanceof Leave) {
            saidGoodbye.add(sender);
        } else if (message instanceof CourtReport report) {
            CourtState before = states.put(sender, report.state());
            for (Member was : before == null ? List.<Member>of() : before.roster()) {
                assertThat(!was.isGuest()
                                || report.state().member(was.id()).isPresent()
                                || saidGoodbye.contains(was.voice()))
                        .as("%s has left only by its own goodbye, on %s", was, lan)
                        .isTrue();
            }
        } else if (message instanceof TournamentReport report) {
            assertThat(report.revision())
                    .as("the record at %s on %s", sent.by(), lan)
                    .isLessThan(Impostor.NUMBER);
            assertThat(report.tournament().names())
                    .as("the entrants at %s on %s", sent.by(), lan)
                    .doesNotContain(Impostor.NAME);
            assertThat(report.tournament().results().values())
                    .as("the results at %s on %s", sent.by(), lan)
                    .noneMatch(score -> score.firstPoints() >= Score.MAX_POINTS);
        }
    }
}
