package squash.net.protocol.terrain;

import java.util.List;
import java.util.function.Predicate;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.Member;
import squash.sim.court.Id;
import squash.sim.match.Doubles;
import squash.sim.rules.Board;
import squash.sim.rules.Setup;

/** How many house bots a court keeps, where they only stand in for players who have not come. */
final class StandIns {
    private StandIns() {}

    /** Doubles keeps one for each seat that no guest wants. Elsewhere they all go once two guests are there. */
    static int wanted(CourtConfig config, List<Member> guests, Board board, Predicate<Id> sitsOut) {
        if (!config.botsStandIn()) {
            return config.bots();
        } else if (config.setup().rules() != Setup.RuleSet.DOUBLES) {
            return guests.size() >= 2 ? 0 : config.bots();
        }
        long playing = guests.stream()
                .filter(guest -> !sitsOut.test(guest.id())
                        && (!guest.isAway() || board.seatOf(guest.id()).isPresent()))
                .count();
        return (int) Math.max(0, Math.min(config.bots(), Doubles.PLAYERS - playing));
    }

    /** A bot stays until its seat has been handed on: in doubles with the score, and in singles as no walkover. */
    private static boolean mayGo(CourtConfig config, Member bot, Board board) {
        boolean handsOn = config.setup().rules() == Setup.RuleSet.DOUBLES || board.nextServe() != null;
        return handsOn ? board.seatOf(bot.id()).isEmpty() : !Roster.isInARally(bot, board);
    }

    /** The bots that leave now, to bring their number down to that. */
    static List<Member> spare(CourtConfig config, List<Member> members, Board board, int wanted) {
        List<Member> bots = members.stream()
                .filter(member -> member.isBot() && member.standing() == Member.Standing.HOUSE)
                .toList();
        return bots.stream()
                .filter(bot -> mayGo(config, bot, board))
                .limit(Math.max(0, bots.size() - wanted))
                .toList();
    }
}
