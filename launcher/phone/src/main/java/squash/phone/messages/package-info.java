/** What the page and the server say to each other, as JSON. The page's {@code messages.d.ts} follows from these. */
@NullMarked
package squash.phone.messages;

import org.jspecify.annotations.NullMarked;
