package squash.net.wire.message;

import java.util.List;
import java.util.Optional;
import squash.sim.court.Id;
import squash.sim.rules.Board;

/**
 * All that an heir needs.
 *
 * @param terrain the sender that runs the court
 * @param epoch how often the court has changed hands
 * @param revision how often this state has changed
 * @param heard how many players the terrain has heard lately, by which rivals are ranked
 * @param roster in the order of joining
 */
public record CourtState(
        CourtConfig charter, Id terrain, int epoch, int revision, int heard, List<Member> roster, Board board) {
    public CourtState {
        roster = List.copyOf(roster);
    }

    /** Of a court that has just been founded. */
    public static CourtState empty(CourtConfig config, Id terrain) {
        return new CourtState(config, terrain, 0, 0, 0, List.of(), Board.EMPTY);
    }

    public Optional<Member> member(Id id) {
        for (Member member : roster) {
            if (member.id().equals(id)) {
                return Optional.of(member);
            }
        }
        return Optional.empty();
    }

    /** The member that this sender speaks for. */
    public Optional<Member> voicedBy(Id sender) {
        for (Member member : roster) {
            if (member.voice().equals(sender) && !member.isAway()) {
                return Optional.of(member);
            }
        }
        return Optional.empty();
    }

    /** As a player names the terrain that it goes by. Most courts keep their first, which costs no bytes. */
    public Id heir() {
        return epoch == 0 ? Id.NOBODY : terrain;
    }

    public CourtState withBoard(Board other) {
        return new CourtState(charter, terrain, epoch, revision, heard, roster, other);
    }

    public long people() {
        return roster.stream()
                .filter(member -> member.part() == Part.PERSON && !member.isAway())
                .count();
    }
}
