package squash.launcher.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import squash.net.protocol.TournamentProgress;
import squash.sim.tournament.Absence;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Timetable;
import squash.sim.tournament.Tournament;

/** What the room is told: who is next and where, and whom it waits for. */
final class Announcements {
    static final String PAUSED = "Paused: no new match begins";

    private Announcements() {}

    /** The most pressing first. */
    static List<String> of(TournamentProgress progress) {
        var lines = new ArrayList<String>();
        Tournament tournament = progress.tournament();
        List<String> awaited = progress.absent(Absence.Reason.AWAITED);
        if (!awaited.isEmpty()) {
            lines.add("Waiting for " + String.join(" and ", awaited) + " to press Ready");
        }
        if (tournament.proceedings().paused() && !tournament.isOver()) {
            lines.add(PAUSED);
        }
        progress.upNext().forEach(fixture -> lines.add(next(fixture, tournament)));
        Map<String, Integer> away = tournament.started() ? progress.away() : Map.of();
        List<Entrant> missing = tournament.stillIn().stream()
                .filter(entrant -> away.containsKey(entrant.name()))
                .toList();
        missing.stream()
                .filter(entrant -> !entrant.isVacant())
                .forEach(entrant -> lines.add(gone(entrant.name(), away.getOrDefault(entrant.name(), 0))));
        List<String> vacant =
                missing.stream().filter(Entrant::isVacant).map(Entrant::name).toList();
        tournament.stillIn().stream()
                .filter(entrant -> entrant.is(Entrant.Flag.MOVABLE) && !entrant.isVacant())
                .forEach(entrant -> lines.add(entrant.name() + " may enter from another machine"));
        if (!vacant.isEmpty()) {
            lines.add("Yet to enter again: " + String.join(", ", vacant));
        }
        return lines;
    }

    static String gone(String name, int secondsLeft) {
        return name + " has gone" + (secondsLeft > 0 ? ": " + secondsLeft + " s to come back" : "");
    }

    /** "Next: north and east, on south's laptop". Nobody is told where their own screen is. */
    static String next(Fixture fixture, Tournament tournament) {
        List<Entrant> players = fixture.players().stream()
                .flatMap(name -> tournament.entrant(name).stream())
                .toList();
        List<Optional<Entrant>> hosts = players.stream()
                .map(player -> Timetable.hostOf(player, tournament))
                .toList();
        if (hosts.get(0).isPresent() && hosts.get(0).equals(hosts.get(1))) {
            return "Next: " + fixture.first() + " and " + fixture.second() + ", "
                    + on(hosts.get(0).orElseThrow());
        }
        return players.stream()
                .map(player -> player.name()
                        + elsewhere(player, tournament)
                                .map(place -> " (" + place + ")")
                                .orElse(""))
                .collect(Collectors.joining(" and ", "Next: ", ""));
    }

    /** "on south's laptop", for an entrant who plays at someone else's screen. */
    static Optional<String> elsewhere(Entrant player, Tournament tournament) {
        return Timetable.hostOf(player, tournament)
                .filter(host -> !host.equals(player))
                .map(Announcements::on);
    }

    private static String on(Entrant host) {
        return "on " + host.name() + "'s laptop";
    }
}
