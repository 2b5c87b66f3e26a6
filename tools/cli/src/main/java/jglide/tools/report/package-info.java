/** The results of checks, as a page for people and as JUnit XML for build servers. */
@NullMarked
package jglide.tools.report;

import org.jspecify.annotations.NullMarked;
