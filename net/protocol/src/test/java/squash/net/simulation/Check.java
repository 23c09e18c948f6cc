package squash.net.simulation;

/** What the simulator checks, and the promise of docs/architecture.md that each check guards. */
enum Check {
    ONE_BALL(1, "two processes place one stroke's ball alike"),
    SOLID_WALLS(2, "a ball is inside a closed court"),
    SAME_CONTACTS(3, "two processes tell the same contact"),
    WHOLE_MEETINGS(3, "a meeting is in both balls' histories"),
    SAME_CALLS(3, "two processes tell the same call"),
    SAME_ROUNDS(3, "two processes tell the same round"),
    SAME_WALKOVERS(3, "two processes tell the same walkover"),
    NOTHING_LEFT_OUT(3, "what one process tells, each that was there tells"),
    GAP_JUSTIFIED(3, "whoever prints a gap was cut off"),
    PRECEDENCE(3, "a stroke is the earliest strike"),
    CONTESTED(3, "... against another player's"),
    NO_STRIKE_HELD_BACK(4, "no report had left out a strike that is told later"),
    NO_STRIKE_IS_A_MISS(4, "whoever lost by not up had not struck"),
    NO_APPEAL_IS_A_MISS(4, "whoever asked for a let did not lose by not up"),
    TRUE_PLACES(4, "a stroke or a no let is given from where the players were"),
    LET_JUSTIFIED(4, "a let follows a fault, and loss alone makes few"),
    ONE_TERRAIN(5, "a court that is not split has one terrain"),
    SCORE(5, "a call adds one point, for its winner"),
    GAME_GOES_ON(5, "the same court plays on after its faults"),
    ROUND_GOES_ON(5, "an heir keeps the clock, the targets and the tally"),
    BOTS_STAY(5, "a shared bot never leaves"),
    JUNK(6, "a process counts a burst of junk, and runs on"),
    FREE_SEATS(7, "a watcher is silent while multicast works"),
    ONE_RESULT(8, "two processes store the same winner of a match"),
    STORED_WHEN_WHOLE(8, "a match that ends on a whole network is stored"),
    NO_WIN_BY_SILENCE(8, "a walkover follows a goodbye, or a majority"),
    OWN_VOICE(9, "a process shows nothing of what an impostor has just sent");

    private final int promise;
    private final String words;

    Check(int promise, String words) {
        this.promise = promise;
        this.words = words;
    }

    @Override
    public String toString() {
        return "promise " + promise + ": " + words;
    }
}
