package squash.launcher.console;

import squash.net.protocol.CourtEvent;
import squash.sim.rules.Call;
import squash.sim.rules.Call.Remark;
import squash.sim.rules.Seat;

/** How a game has come out so far, for the launcher to show once the game's process has ended. */
public final class GameSummary {
    private String champion = "";
    private String result = "";
    private String score = "";
    private String games = "";

    /** It outlasts any result: an entrant may learn of it before the last call of the match that it watches. */
    public synchronized void setChampion(String sentence) {
        champion = sentence;
    }

    /** Of a match, a round or a drill that is finished. */
    public synchronized void setResult(String sentence) {
        result = sentence;
    }

    /** Takes an event of which the commentary has just told in these words. */
    synchronized void hear(CourtEvent event, String words, Commentary commentary) {
        if (event instanceof CourtEvent.Called called) {
            hear(called.call(), commentary);
        } else if (event instanceof CourtEvent.Walkover walkover) {
            result = commentary.namesOf(walkover.withdrawal().winners()) + " won by a walkover.";
        } else if (event instanceof CourtEvent.RoundEnded) {
            result = words;
        } else if (event instanceof CourtEvent.Status status) {
            score = "Last score: " + commentary.ranking(status.score(), Seat::points);
        }
    }

    /** The champion, or the last result, or else the score at which play stopped. Empty if there is none of those. */
    synchronized String words() {
        return !champion.isEmpty() ? champion : !result.isEmpty() ? result : score + games;
    }

    private void hear(Call call, Commentary commentary) {
        if (call.remarks().contains(Remark.MATCH)) {
            result = commentary.namesOf(Seat.sideOf(call.score(), call.verdict().winner()))
                    + (Seat.withAHeadStart(call.score()).isEmpty() ? " won" : " won, with a handicap") + ". Games: "
                    + commentary.ranking(call.score(), Seat::games);
        } else if (call.remarks().contains(Remark.GAME)) {
            score = "Unfinished.";
            games = " Games: " + commentary.ranking(call.score(), Seat::games);
        } else if (call.verdict().winner() != null) {
            score = "Unfinished at " + commentary.ranking(call.score(), Seat::points) + ".";
        }
    }
}
