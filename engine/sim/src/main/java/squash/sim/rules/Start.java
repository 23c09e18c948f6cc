package squash.sim.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
     * Held in a box for its server, who may ask for the other box if {@code boxIsChoice}.
     *
     * @param serving the server, and then any partner
     * @param receiving the receiver, and then any partner
     */
    record Serve(List<Id> serving, List<Id> receiving, ServiceBox box, boolean boxIsChoice) implements Start {
        public Serve {
            serving = List.copyOf(serving);
            receiving = List.copyOf(receiving);
        }

        public Id server() {
            return serving.get(0);
        }

        public Id receiver() {
            return receiving.get(0);
        }

        public List<Id> players() {
            return Stream.concat(serving.stream(), receiving.stream()).toList();
        }

        public boolean isDoubles() {
            return serving.size() > 1;
        }

        /** This player, and any partner. */
        public List<Id> sideOf(Id player) {
            return serving.contains(player) ? serving : receiving;
        }

        public List<Id> opponentsOf(Id player) {
            return serving.contains(player) ? receiving : serving;
        }

        /** In doubles, one of the two. */
        public Id opponentOf(Id player) {
            return opponentsOf(player).get(0);
        }

        /** Who may return this stroke. A serve is the receiver's alone. */
        public List<Id> returnersOf(Stroke stroke) {
            return stroke.number() == 1 ? List.of(opponentOf(stroke.by())) : opponentsOf(stroke.by());
        }

        /** Where the ball is held. */
        public Vec3 toss() {
            return outward(box.toss());
        }

        /** Where this player stands for the serve, if they are in the rally. */
        public Optional<Vec3> stanceOf(Id player) {
            if (player.equals(server()) || player.equals(receiver())) {
                return Optional.of(outward(player.equals(server()) ? box.serverStance() : box.receiverStance()));
            } else if (serving.contains(player)) {
                return Optional.of(new Vec3(-0.4 * box.side(), 0, 5.6));
            }
            return Optional.of(new Vec3(1.5 * box.side(), 0, 8)).filter(behindTheServer -> receiving.contains(player));
        }

        /** The boxes are against the side walls, which in doubles are further out. */
        private Vec3 outward(Vec3 place) {
            double wider = isDoubles() ? Size.DOUBLES.width() / 2 - Regulation.HALF_WIDTH : 0;
            return place.plus(new Vec3(Math.copySign(wider, place.x()), 0, 0));
        }
    }
}
