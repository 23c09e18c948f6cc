package squash.sim.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.sim.court.Id;
import squash.sim.rules.Majority;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Seat;
import squash.sim.rules.Withdrawal;

/** Who has the seats of a match, and who is in line for one. House bots only fill in, and never queue. */
record Seating(int seats, RefereeInput input, List<Id> seated, List<Id> line) {
    /** With the line brought up to date: newcomers go to its end. */
    static Seating of(int seats, RefereeInput input, List<Id> seated, List<Id> oldLine) {
        List<Id> queuing = input.players().stream()
                .filter(player -> !player.isHouse() && !player.wishes().sitsOut())
                .map(RosterPlayer::id)
                .filter(player -> !seated.contains(player))
                .toList();
        List<Id> line = Stream.concat(oldLine.stream().filter(queuing::contains), queuing.stream())
                .distinct()
                .toList();
        return new Seating(seats, input, seated, line);
    }

    /** Those who have these seats. Of house bots, the last gives way first, and so a guest keeps their partner. */
    static List<Id> byClaim(List<Seat> seats, RefereeInput input) {
        Set<Integer> guestsSides = seats.stream()
                .filter(seat -> input.is(seat.player(), player -> !player.isHouse()))
                .map(Seat::side)
                .collect(Collectors.toSet());
        return seats.stream()
                .sorted(Comparator.comparing(seat -> !guestsSides.contains(seat.side())))
                .map(Seat::player)
                .toList();
    }

    /** The seated players who are still on the roster. */
    Stream<RosterPlayer> onCourt() {
        return playersOf(seated);
    }

    boolean othersWait() {
        return waiting().findAny().isPresent();
    }

    /** Whether a person on court asks for a pause, and so does every other who plays or waits. */
    boolean allWantAPause() {
        return onCourt().anyMatch(RosterPlayer::isPerson)
                && Stream.concat(onCourt(), waiting())
                        .filter(RosterPlayer::isPerson)
                        .allMatch(person -> person.wishes().pauses());
    }

    /** Whether this seated player has left the court, or asks to sit out. */
    boolean hasGivenUp(Id player) {
        return playersOf(List.of(player)).allMatch(known -> known.wishes().sitsOut());
    }

    /** Whether most of the match's own players are heard. One whose kept seat has run out still counts. */
    boolean hearsMost() {
        List<Id> concerned = seated.stream()
                .filter(player -> hasGivenUp(player)
                        ? whyGone(player) == Withdrawal.Reason.SILENT
                        : !input.is(player, RosterPlayer::isHouse))
                .toList();
        return Majority.isHeardOnCourt(concerned, player -> input.is(player, known -> !known.away()));
    }

    Withdrawal.Reason whyGone(Id player) {
        if (input.player(player).isPresent()) {
            return Withdrawal.Reason.SAT_OUT;
        }
        return input.timedOut().contains(player) ? Withdrawal.Reason.SILENT : Withdrawal.Reason.QUIT;
    }

    /** Whether {@link #next} would seat anyone else. */
    boolean isDueToChange() {
        return !Set.copyOf(next(List.of()).seated).equals(Set.copyOf(seated));
    }

    /** After these players, if any, have lost a match, and all who leave or sit out have gone. */
    Seating next(List<Id> losers) {
        var staying = new ArrayList<>(onCourt()
                .filter(player ->
                        !losers.contains(player.id()) && !player.wishes().sitsOut())
                .toList());
        Seating vacated =
                of(seats, input, staying.stream().map(RosterPlayer::id).toList(), line);
        Stream<RosterPlayer> houseBots = input.present()
                .filter(RosterPlayer::isHouse)
                .sorted(Comparator.comparing(bot -> losers.contains(bot.id())));
        Set<RosterPlayer> chosen = Stream.of(
                        staying.stream().filter(player -> !player.isHouse()),
                        vacated.waiting(),
                        staying.stream(),
                        houseBots)
                .flatMap(candidates -> candidates)
                .distinct()
                .limit(seats)
                .collect(Collectors.toSet());
        return of(
                seats,
                input,
                input.players().stream()
                        .filter(chosen::contains)
                        .map(RosterPlayer::id)
                        .toList(),
                vacated.line);
    }

    private Stream<RosterPlayer> waiting() {
        return playersOf(line).filter(player -> !player.away());
    }

    private Stream<RosterPlayer> playersOf(List<Id> ids) {
        return ids.stream().flatMap(id -> input.player(id).stream());
    }
}
