package jglide.traces;

/** What a program does in one entry of a trace. Two are equal if they do the same; {@code toString} gives one line. */
public interface Action {}
