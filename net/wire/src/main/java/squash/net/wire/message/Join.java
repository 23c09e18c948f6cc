package squash.net.wire.message;

import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;

/** Asks for a place on the roster. With no colour, any will do. */
public record Join(Part part, String name, @Nullable Colour colour, int racketCm) implements Message {}
