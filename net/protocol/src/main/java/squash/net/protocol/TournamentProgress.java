package squash.net.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import squash.sim.court.Id;
import squash.sim.tournament.Absence;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Tournament;

/**
 * A tournament, as a process has it to show.
 *
 * @param steward the process that keeps its record
 * @param absences as far as this process knows
 * @param waits whether too few of those who are still in are heard for anything to be decided
 * @param seats the present name of each of this process's own entrants, by the number of their seat
 */
public record TournamentProgress(
        Id id, Draw draw, Id steward, List<Absence> absences, boolean waits, Map<Integer, String> seats)
        implements Event {
    /** What a process says while it waits. */
    public static final String WAITING = "Too few entrants can be heard to decide anything. Waiting for them";

    public TournamentProgress {
        absences = absences.stream()
                .filter(absence ->
                        absence.entrant() < draw.tournament().entrants().size())
                .toList();
        seats = Map.copyOf(seats);
    }

    /** With everybody there, and nobody here. */
    public static TournamentProgress of(Id id, Tournament tournament) {
        return new TournamentProgress(id, Draw.of(tournament), Id.NOBODY, List.of(), false, Map.of());
    }

    public Tournament tournament() {
        return draw.tournament();
    }

    /** The entrants who have dropped out, and the seconds that each has left. */
    public Map<String, Integer> away() {
        return absences.stream()
                .filter(absence -> absence.reason() == Absence.Reason.GONE)
                .collect(Collectors.toMap(this::nameOf, Absence::secondsLeft, Math::min, LinkedHashMap::new));
    }

    public List<String> absent(Absence.Reason reason) {
        return absences.stream()
                .filter(absence -> absence.reason() == reason)
                .map(this::nameOf)
                .toList();
    }

    /** The matches that have been called, and wait for someone to be ready. */
    public List<Fixture> upNext() {
        return draw.due().stream()
                .filter(fixture -> absences.stream()
                        .anyMatch(absence -> absence.reason() != Absence.Reason.GONE && fixture.has(nameOf(absence))))
                .toList();
    }

    private String nameOf(Absence absence) {
        return tournament().entrants().get(absence.entrant()).name();
    }
}
