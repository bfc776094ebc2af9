/** Finds the variants, built in or dropped in as jars, and keeps a faulty jar from harming the rest. */
@NullMarked
package sudoku.play.plugin;

import org.jspecify.annotations.NullMarked;
