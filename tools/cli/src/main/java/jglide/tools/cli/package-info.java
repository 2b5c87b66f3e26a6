/** The {@code jglide} command, with a class for each subcommand. */
@NullMarked
package jglide.tools.cli;

import org.jspecify.annotations.NullMarked;
