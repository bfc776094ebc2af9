/** The commands: their options and help, ordered batches on every core, and what goes to which stream. */
@NullMarked
package sudoku.app.cli;

import org.jspecify.annotations.NullMarked;
