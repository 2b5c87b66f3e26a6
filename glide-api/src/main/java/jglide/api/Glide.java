package jglide.api;

/**
 * Glide 2.4 for Voodoo Graphics, under its own names and with its parameters in C order.
 *
 * <p>This is the one declaration of the calls: trace formats, decorators and native bindings derive from it, and
 * parameter names are the keys of the text trace format. One thread at a time may call an instance. A call with a bad
 * argument throws nothing: it goes to the {@linkplain #grErrorSetCallback error callback}.
 */
public interface Glide extends BoardCalls, DrawCalls, StateCalls, TextureCalls, LfbCalls {}
