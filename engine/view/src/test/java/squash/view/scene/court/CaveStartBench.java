package squash.view.scene.court;

import com.jme3.scene.shape.Quad;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.ref.Reference;
import java.util.Locale;
import squash.sim.cave.Cave;
import squash.sim.court.Vec3;

/**
 * Measures the first cave of a process, from its seed to the meshes for the view from behind. The time holds loading
 * and compiling the game's classes. The argument is the seed.
 */
final class CaveStartBench {
    /** Of the camera behind the cave. */
    private static final Vec3 EYE = new Vec3(0, 4.3, 27.5);

    private CaveStartBench() {}

    public static void main(String[] args) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        // A window has made meshes and textures before it is shown any court.
        new Quad(1, 1).updateBound();
        new Texture2D(1, 1, Image.Format.RGBA8).setName("first");
        long startCpu = threads.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        Cave cave = Cave.of(Long.parseLong(args[0]));
        long generated = System.nanoTime();
        CaveMeshes meshes = new CaveMeshes(cave, new CaveViewpoint.Fixed(EYE));
        long meshed = System.nanoTime();
        Reference.reachabilityFence(meshes);
        long cpu = threads.getCurrentThreadCpuTime() - startCpu;
        System.out.printf(
                Locale.ROOT,
                "cave %s, ms: generated %.0f, meshed %.0f, both %.0f, of which on the CPU %.0f%n",
                args[0],
                (generated - start) / 1e6,
                (meshed - generated) / 1e6,
                (meshed - start) / 1e6,
                cpu / 1e6);
    }
}
