package squash.sim.rules;

import java.util.List;
import java.util.Optional;
import squash.sim.court.Id;
import squash.sim.court.Regulation;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Stroke;
import squash.sim.player.ServiceBox;

/** How a ball comes into play. */
public sealed interface Start {
    /** Thrown from the front wall, {@code lean} percent of the way to the right, or to the left if negative. */
    record Launch(int lean) implements Start {}

    /**
     * Held in a box for its server, who may ask for the other box if {@code boxIsChoice}. In singles the partners are
     * nobody.
     */
    record Serve(Id server, Id receiver, ServiceBox box, boolean boxIsChoice, Id serverPartner, Id receiverPartner)
            implements Start {
        public Serve(Id server, Id receiver, ServiceBox box, boolean boxIsChoice) {
            this(server, receiver, box, boxIsChoice, Id.NOBODY, Id.NOBODY);
        }

        /** In doubles, one of the two. */
        public Id opponentOf(Id player) {
            return sideOf(server).contains(player) ? receiver : server;
        }

        public boolean isDoubles() {
            return !serverPartner.equals(Id.NOBODY);
        }

        public Id partnerOf(Id player) {
            if (player.equals(server) || player.equals(receiver)) {
                return player.equals(server) ? serverPartner : receiverPartner;
            }
            return player.equals(serverPartner) ? server : player.equals(receiverPartner) ? receiver : Id.NOBODY;
        }

        /** This player, and their partner if they have one. */
        public List<Id> sideOf(Id player) {
            return isDoubles() ? List.of(player, partnerOf(player)) : List.of(player);
        }

        /** Who may return this stroke. A serve is the receiver's alone. */
        public List<Id> returnersOf(Stroke stroke) {
            Id opponent = opponentOf(stroke.by());
            return stroke.number() == 1 ? List.of(opponent) : sideOf(opponent);
        }

        /** Where the ball is held. */
        public Vec3 toss() {
            return outward(box.toss());
        }

        /** Where this player stands for the serve, if they are in the rally. */
        public Optional<Vec3> stanceOf(Id player) {
            if (player.equals(server) || player.equals(receiver)) {
                return Optional.of(outward(player.equals(server) ? box.serverStance() : box.receiverStance()));
            } else if (player.equals(serverPartner)) {
                return Optional.of(new Vec3(-0.4 * box.side(), 0, 5.6));
            }
            return Optional.of(new Vec3(1.5 * box.side(), 0, 8))
                    .filter(behindTheServer -> player.equals(receiverPartner));
        }

        /** The boxes are against the side walls, which in doubles are further out. */
        private Vec3 outward(Vec3 place) {
            double wider = isDoubles() ? Size.DOUBLES.width() / 2 - Regulation.HALF_WIDTH : 0;
            return place.plus(new Vec3(Math.copySign(wider, place.x()), 0, 0));
        }
    }
}
