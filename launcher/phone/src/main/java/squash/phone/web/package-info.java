/** The web server, and who may use it. Only this package knows Jetty. */
@NullMarked
package squash.phone.web;

import org.jspecify.annotations.NullMarked;
