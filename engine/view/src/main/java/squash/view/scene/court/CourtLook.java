package squash.view.scene.court;

import com.jme3.math.ColorRGBA;
import squash.sim.court.Court;
import squash.sim.court.Side;
import squash.sim.rules.Setup;
import squash.view.feed.Moment;
import squash.view.scene.draw.Colours;

/** How one kind of court is dressed, and the colours that show on it. */
public enum CourtLook {
    SHOW_COURT(0x00B870, 0x20F0A0),
    NEON_BOX(0x5CFFB0, 0xFFFFFF);

    private final int marker;
    private final int crosshair;

    CourtLook(int marker, int crosshair) {
        this.marker = marker;
        this.crosshair = crosshair;
    }

    /** A cave has the colours of the neon box, and its rock in place of the walls. */
    public static CourtLook of(Moment moment) {
        return moment.setup() instanceof Setup.Match ? SHOW_COURT : NEON_BOX;
    }

    /** Of the ring that shows where to stand. */
    public ColorRGBA marker() {
        return Colours.ink(marker);
    }

    public ColorRGBA crosshair() {
        return Colours.ink(crosshair);
    }

    /** Whether a ball's mark there must be dark to show. */
    public boolean isPale(Side side) {
        return this == SHOW_COURT && side == Side.FLOOR;
    }

    /** Whether the athletes are mirrored there. */
    public boolean mirrors(Side side) {
        return side == Side.FLOOR || (this == SHOW_COURT && (side == Side.LEFT || side == Side.RIGHT));
    }

    boolean hasSpectators() {
        return this == SHOW_COURT;
    }

    /** Without {@code whole} it leaves out what is slow to build. */
    CourtMeshes build(Court court, boolean whole) {
        var meshes = new CourtMeshes();
        if (this == SHOW_COURT) {
            if (whole) {
                new Stands(meshes, court.size()).build();
                new LightingRig(meshes, court.size()).build();
            }
            court.surfaces().forEach(new GlassCourt(meshes, court.size())::build);
        } else if (court.rock() == null) {
            new NeonBox(meshes, court.size()).build(court.surfaces());
        }
        return meshes;
    }
}
