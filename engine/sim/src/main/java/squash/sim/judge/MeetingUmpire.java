package squash.sim.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.flight.Flight;
import squash.sim.flight.Stroke;
import squash.sim.rules.Board;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;

/**
 * Decides meetings, from what the balls have told. Each tells its line, with the meetings that it expects, and up to
 * when it takes no further strike. As far as all have sealed, and their lines agree with each other, all is certain.
 */
public final class MeetingUmpire {
    /** A meeting is repeated this long if there is room, for a ball that is restarted from an older report. */
    private static final double REPEATED_SECONDS = 3;

    private final Rules rules;
    private final Collider collider;

    /** A ball's word on a rally that is on: its final history, its last strokes, and its seal. */
    public record Word(History history, List<Stroke> strokes, CourtTime sealedUntil) {}

    public MeetingUmpire(Rules rules) {
        this.rules = rules;
        collider = new Collider(rules);
    }

    /** There must be a word for each rally that is on. */
    public DecidedMeetings decide(DecidedMeetings last, List<Word> words, Board board, CourtTime now) {
        var judges = new ArrayList<Judge>();
        CourtTime until = now;
        CourtTime allFinal = now;
        for (Word word : words) {
            var judge = new Judge(rules, word.history());
            judge.follow(word.strokes(), word.history().finalUntil(), board);
            judges.add(judge);
            until = isSealedToItsEnd(word) ? until : until.orEarlier(word.sealedUntil());
            allFinal = judge.isClosed() ? allFinal : allFinal.orEarlier(judge.finalUntil());
        }
        var decided = new DecidedMeetings(last.clearedUntil().orLater(allFinal), stillNeeded(last, allFinal, now));
        List<Meeting> meetings = collider.draw(judges, decided, until, board).meetings();
        for (int index = 0; index < words.size(); index++) {
            until = until.orEarlier(firstDifference(words.get(index), judges.get(index)));
        }
        if (meetings.size() > DecidedMeetings.MAX_MEETINGS) {
            until = until.orEarlier(
                    meetings.get(DecidedMeetings.MAX_MEETINGS).at().plusMicros(-1));
        }
        CourtTime cleared = until.orLater(decided.clearedUntil());
        return new DecidedMeetings(
                cleared,
                meetings.stream()
                        .filter(meeting -> !meeting.at().isAfter(cleared))
                        .toList());
    }

    private boolean isSealedToItsEnd(Word word) {
        Rally line = word.history().settled();
        Stroke last = word.strokes().isEmpty()
                ? line.stroke()
                : word.strokes().get(word.strokes().size() - 1);
        Rally told = last.equals(line.stroke()) ? line : line.then(Flight.of(rules.court(), last));
        return !rules.verdict(told).orElseThrow().at().isAfter(word.sealedUntil());
    }

    private static List<Meeting> stillNeeded(DecidedMeetings last, CourtTime allFinal, CourtTime now) {
        boolean hasRoom = last.meetings().size() < DecidedMeetings.MAX_MEETINGS / 2;
        CourtTime since = hasRoom ? allFinal.orEarlier(now.plus(-REPEATED_SECONDS)) : allFinal;
        return last.meetings().stream()
                .filter(meeting -> meeting.at().isAfter(since))
                .toList();
    }

    /** After a meeting that a ball expected wrongly, or did not expect, its word is about flights that never were. */
    private static CourtTime firstDifference(Word word, Judge drawn) {
        List<Stroke> told = word.strokes().stream()
                .filter(stroke -> stroke.at().isAfter(drawn.finalUntil()))
                .toList();
        List<Stroke> found =
                drawn.unsettled().stream().skip(1).map(Flight::stroke).toList();
        int index = Arrays.mismatch(told.toArray(), found.toArray());
        return index < 0 ? CourtTime.NEVER : timeAt(told, index).orEarlier(timeAt(found, index));
    }

    private static CourtTime timeAt(List<Stroke> strokes, int index) {
        return index < strokes.size() ? strokes.get(index).at() : CourtTime.NEVER;
    }
}
