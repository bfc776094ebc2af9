/** The commands: their options and help, ordered batches on every core, and what goes to which stream. */
@NullMarked
package sudoku.console.cli;

import org.jspecify.annotations.NullMarked;
