/**
 * Steps through a trace in both directions and explains its pixels. {@link jglide.tools.debugger.Debugger} indexes a
 * trace for that; {@link jglide.tools.debugger.SinglePass} answers one question without an index.
 *
 * <p>Frames and calls count from 0, calls through the whole trace. In a register trace, a "call" is the writes up to a
 * command to draw, clear or swap, or to the end of a run of pixels.
 */
@NullMarked
package jglide.tools.debugger;

import org.jspecify.annotations.NullMarked;
