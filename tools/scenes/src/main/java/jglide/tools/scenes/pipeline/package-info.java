/** The way from world coordinates to Glide calls, which all scenes share. +X is right, +Y down and +Z forward. */
@NullMarked
package jglide.tools.scenes.pipeline;

import org.jspecify.annotations.NullMarked;
