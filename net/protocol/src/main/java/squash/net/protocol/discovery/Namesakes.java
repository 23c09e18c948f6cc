package squash.net.protocol.discovery;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.net.protocol.Datagram;
import squash.net.protocol.transport.PacketGate;
import squash.net.wire.Codec;
import squash.net.wire.message.Message;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Tournament;

/** Keeps two tournaments from having one name. Before the start they become one, and after it one is renamed. */
public final class Namesakes {
    /** A few of a steward's beats. */
    private static final double FRESH_SECONDS = 1.5;

    private final PacketGate gate;
    private final TournamentBrowser others = new TournamentBrowser();

    public Namesakes(PacketGate gate) {
        this.gate = gate;
    }

    /** Takes a datagram of another tournament or court. The passphrase is tried only on one that it may join. */
    public void hear(Datagram datagram, Tournament own, double now) {
        if (Codec.typeOf(datagram.bytes()) == Message.Type.TOURNAMENT) {
            gate.admit(datagram, now).ifPresent(other -> {
                boolean mayJoinIt = !own.started()
                        && TournamentBrowser.isNamed(other, own.terms().name());
                others.hear(mayJoinIt ? gate.tryThePassphrase(other, now).orElse(other) : other, now);
            });
        }
    }

    public boolean hasAny(Id id, Tournament own, double now) {
        return of(id, own, now).findAny().isPresent();
    }

    /** The open one with the lowest id. An organiser that has no entrant to leave behind joins one that has started. */
    public Optional<TournamentBrowser.Notice> toJoin(Id id, Tournament own, double now) {
        return of(id, own, now)
                .filter(other -> other.trusted()
                        && !own.started()
                        && comesFirst(other, id, own)
                        && (!other.listing().cover().started()
                                || own.entrants().stream().allMatch(Entrant::isHouse)))
                .findFirst();
    }

    /** The first that is free of "cup 2", "cup 3" and so on, if another has a better claim to the present name. */
    public Optional<String> newName(Id id, Tournament own, double now) {
        if (of(id, own, now).noneMatch(other -> comesFirst(other, id, own))) {
            return Optional.empty();
        }
        return IntStream.iterate(2, number -> number + 1)
                .mapToObj(number -> Names.numbered(own.terms().name(), number, Names.MAX_TITLE_BYTES))
                .filter(name -> !name.equalsIgnoreCase(own.terms().name())
                        && others.notices(now).stream()
                                .noneMatch(other -> other.listing().answersTo(name)))
                .findFirst();
    }

    private static boolean comesFirst(TournamentBrowser.Notice other, Id id, Tournament own) {
        boolean started = other.listing().cover().started();
        return started == own.started() ? other.id().compareTo(id) < 0 : started;
    }

    private Stream<TournamentBrowser.Notice> of(Id id, Tournament own, double now) {
        return others.notices(now).stream()
                .filter(other -> now - other.heardAt() < FRESH_SECONDS
                        && !other.id().equals(id)
                        && !other.isOver()
                        && !own.isOver()
                        && other.listing().name().equalsIgnoreCase(own.terms().name()));
    }
}
