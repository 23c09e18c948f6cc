package squash.sim.game;

import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.Aim;
import squash.sim.shots.ShotFeel;

/**
 * What only a player's own process knows of them.
 *
 * @param seat its number in the process, which stays the same as others come and go
 * @param marker where they should stand, when it is their turn
 * @param cue when to let go of the shot's key
 * @param aim of the shot that they hold, as the rules have taken it
 * @param feel of their last swing. One that was only foreseen may never be played.
 */
public record LocalPlayer(
        int seat,
        Id id,
        @Nullable Marker marker,
        @Nullable CourtTime cue,
        Aim aim,
        @Nullable ShotFeel feel) {}
