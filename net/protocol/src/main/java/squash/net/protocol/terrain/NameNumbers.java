package squash.net.protocol.terrain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import squash.net.protocol.replica.CourtView;
import squash.net.wire.message.Member;
import squash.sim.court.Id;

/** Numbers a player who comes with, or changes to, a name that is on show already. */
final class NameNumbers {
    private final CourtView replica;

    /** The name that each player had given when their number was last looked at. */
    private final Map<Id, String> given = new HashMap<>();

    NameNumbers(CourtView replica) {
        this.replica = replica;
    }

    void number(List<Member> members) {
        given.keySet()
                .removeIf(id -> members.stream().noneMatch(member -> member.id().equals(id)));
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            String name = member.plays() ? replica.givenNameOf(member.id()).orElse("") : "";
            if (!name.isEmpty() && !name.equals(given.put(member.id(), name))) {
                Member numbered = member;
                for (int number = 2; isShownByAnother(numbered, name, members); number++) {
                    numbered = member.numbered(number);
                }
                members.set(index, numbered);
            }
        }
    }

    private boolean isShownByAnother(Member member, String name, List<Member> members) {
        return members.stream().anyMatch(other -> {
            String theirs = given.get(other.id());
            return theirs != null
                    && !other.id().equals(member.id())
                    && other.shown(theirs).equalsIgnoreCase(member.shown(name));
        });
    }
}
