package squash.view.input;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import squash.sim.court.Vec3;
import squash.view.settings.Key;

/** The devices that may be gamepads. One is a gamepad only once a mapping says which of its buttons is which. */
interface Joysticks {
    /**
     * One that is plugged in.
     *
     * @param id its number until it is unplugged
     * @param guid of its model and firmware, by which a mapping is found
     * @param looksLikeAPad some mice and keyboards are listed too
     * @param touched whether any of its buttons is down
     */
    record Joystick(int id, String guid, String name, boolean looksLikeAPad, boolean touched) {}

    /** The buttons that are down, and the left stick along the floor. */
    record State(Set<Key> held, Vec3 stick) {}

    List<Joystick> present();

    /** Empty unless it has a mapping that fits it. */
    Optional<State> stateOf(int id);

    /** Takes lines of SDL's {@code gamecontrollerdb.txt}. One replaces any earlier one of its GUID. */
    void addMappings(String lines);

    /** A text among which are the lines that it knows by itself. */
    String builtInMappings();
}
