/** What this run of the program has been told: flags, the administrator's file, folders, the language and the log. */
@NullMarked
package sudoku.play.config;

import org.jspecify.annotations.NullMarked;
