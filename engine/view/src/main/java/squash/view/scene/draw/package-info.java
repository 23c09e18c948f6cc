/**
 * What every part of the picture draws with: views, meshes, materials, colours, layers and vector sums. Uses the feed
 * and the settings, and no other part of the scene.
 */
@NullMarked
package squash.view.scene.draw;

import org.jspecify.annotations.NullMarked;
