/** What a command tells its user: lines, progress, failures and the exit status. */
@NullMarked
package jglide.tools.console;

import org.jspecify.annotations.NullMarked;
