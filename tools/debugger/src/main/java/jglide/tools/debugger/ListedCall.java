package jglide.tools.debugger;

import java.util.List;

/**
 * A call as a list shows it.
 *
 * @param call its number
 * @param kind what it does to the picture
 * @param text the call on one line, cut off if it is very long
 * @param notes the trace's notes between the last call and this one
 */
public record ListedCall(long call, CallKind kind, String text, List<String> notes) {}
